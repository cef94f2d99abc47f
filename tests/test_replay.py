import sys

import pexpect
import pytest

from croupier import replay
from croupier.assignment.bundled import bundled_games
from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.grading import judge_submission
from support.course import REFERENCE, variant
from support.samples import DISTINCT_STYLES, PROGRAMS, labelled_cases, write_program

NOT_SEEN_IN_PLAY = {"builds", "header", "style"}
QUICKLY_REPLAYED = {
    "fifty": "pips-py/threes-wipe-both",
    "war": "tuples-py/loser-named-winner",
    "yahtzee": "official-py/large-straight-needs-order",
    "craps": "counter-m/seven-wins-later",
    "guess": "terse-c/hints-swapped",
}


def planted_faults():
    for game in bundled_games():
        for param in labelled_cases(game):
            (case,) = param.values
            is_replayed = case["source"].relative_to(PROGRAMS).parts[2] in DISTINCT_STYLES[game]
            if is_replayed and "builds" not in case.get("fails", []):
                for check in set(case.get("fails", [])) - NOT_SEEN_IN_PLAY:
                    marks = [*param.marks] + [pytest.mark.corpus] * (case["name"] != QUICKLY_REPLAYED.get(game))
                    yield pytest.param(game, case, check, id=f"{game}/{case['name']}/{check}", marks=marks)


@pytest.mark.parametrize(("game", "case", "check"), sorted(planted_faults(), key=lambda param: param.id))
def test_every_planted_fault_replays_to_its_wrong_line(game, case, check, tmp_path, capsys, monkeypatch):
    judgements = []

    def remembered(*arguments):
        judgements.append(judge_submission(*arguments))
        return judgements[-1]

    monkeypatch.setattr(replay, "judge_submission", remembered)
    replay.replay_check(load_assignment(game), write_program(case["source"], tmp_path, case.get("edits", [])), check)

    lines, wrong = replay.game_lines(judgements[0].verdicts[check].evidence)
    shown = capsys.readouterr().out.partition(replay.WRONG_LINE_MARK)
    assert shown[1]
    replayed = [line.split() for line in shown[0].split("\n")]
    assert replayed[:-1] == [(line.shown + (line.typed or "")).split() for line in lines[:wrong]]
    # What was typed there shows too where the fault is in the program's answer to it.
    assert replayed[-1] in (lines[wrong].shown.split(), (lines[wrong].shown + (lines[wrong].typed or "")).split())


def test_hands_over_the_keyboard_on_a_terminal(tmp_path):
    program = write_program(REFERENCE / "fifty.py", tmp_path, [("str = 25", "str = 20")])
    command = ["-m", "croupier", "replay", "fifty", str(program), "sixes"]
    with pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=120) as child:
        child.expect("Player 1 has 20, Player 2 has 0.*?<-- here")
        child.expect_exact("Expected 25")
        child.expect_exact("[y/N]")
        child.sendline("y")
        child.expect_exact("Player 2, press Enter")
        child.sendline("")
        child.expect(r"Player 2 rolled \d and \d")
        child.sendline("q")
        child.expect_exact("Player 2 wins")
        child.expect(pexpect.EOF)
        assert child.wait() == 0


def test_passing_check_has_nothing_to_replay(capsys):
    replay.replay_check(load_assignment("fifty"), REFERENCE / "fifty.py", "sixes")
    assert "passes" in capsys.readouterr().out


def test_unknown_check_gets_the_nearest_spelling():
    with pytest.raises(CroupierError, match="Did you mean `sixes`"):
        replay.replay_check(load_assignment("fifty"), REFERENCE / "fifty.py", "sixs")


def test_hidden_check_is_not_replayed(tmp_path):
    with pytest.raises(CroupierError, match="no check `sixes`"):
        replay.replay_check(variant(tmp_path, "fifty", 'checks_hidden = ["sixes"]'), REFERENCE / "fifty.py", "sixes")
