"""Real programs have several faults at once, or are unfinished. No check that the faults leave alone may fail."""

from itertools import product

import pytest

from support.breadth import quick_first
from support.planted import FAULTS, PLAIN_SCORES, ROLLERS_SCORE, planted
from support.samples import PROGRAMS, grade, not_passed, untrue_messages, write_program

PLAIN = PROGRAMS / "fifty/ordinary/plain-py/fifty.py"
NO_FINAL_SCORE = (" with {scores[player]} points", "")


def lost(checks):
    return {name: check.message for name, check in checks.items() if check.status in ("fail", "blocked")}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(("seed", "program"), quick_first(2, product(range(6), FAULTS)))
def test_each_of_several_faults_costs_its_own_check(program, seed, tmp_path):
    faults, game = planted(program, seed), program.partition("/")[0]
    checks = grade(game, write_program(PROGRAMS / program, tmp_path, [edit[:2] for edit in faults.values()]))
    hidden = {check for _, _, *others in faults.values() for each in others for check in each}
    assert {name: told for name, told in lost(checks).items() if name not in {*faults, *hidden}} == {}
    assert [check for check in faults.keys() - hidden if checks[check].status == "pass"] == []
    assert untrue_messages(checks) == {}


@pytest.mark.parametrize(
    ("last_line", "earned", "missing"),
    [
        ("First to 50 wins.", "builds header intro", "shows-dice doubles target quit"),
        ('print("You rolled"', "intro prompts dice seeded shows-dice", "shows-scores doubles target"),
        (PLAIN_SCORES.strip(), "intro prompts dice seeded shows-dice shows-scores", "turns target banner"),
        ("player = 1 - player", "shows-scores turns plain-roll doubles sixes threes target winner quit", "banner"),
    ],
)
def test_a_program_that_is_cut_short_earns_what_it_does(last_line, earned, missing, tmp_path):
    before, line, after = PLAIN.read_text().partition(last_line)
    (tmp_path / "fifty.py").write_text(before + line + after.partition("\n")[0] + "\n")
    checks = grade("fifty", tmp_path / "fifty.py")
    assert not_passed(checks).keys() & set(earned.split()) == set()
    assert set(missing.split()) <= lost(checks).keys()


@pytest.mark.parametrize(
    ("edits", "check", "share"),
    quick_first(
        3,
        [
            ([ROLLERS_SCORE], "shows-scores", 0.5),
            ([(PLAIN_SCORES, "")], "shows-scores", 0),
            ([NO_FINAL_SCORE, (PLAIN_SCORES, "    if scores[player] < 50:\n    " + PLAIN_SCORES)], "winner", 0.5),
            ([("! Player {player+1} wins", "! Player {2-player} wins"), NO_FINAL_SCORE], "winner", 0),
        ],
    ),
)
def test_work_that_is_half_done_earns_half_the_points(edits, check, share, tmp_path):
    checks = grade("fifty", write_program(PLAIN, tmp_path, edits))
    assert lost(checks).keys() == {check}
    assert (checks[check].status, checks[check].points) == ("fail", int(checks[check].max_points * share))


def test_a_program_in_which_every_offered_key_quits_is_told_so(tmp_path):
    checks = grade("fifty", write_program(PLAIN, tmp_path, [('choice == "q":', 'choice == "q" or "Q":')]))
    assert checks["sixes"].status in ("fail", "blocked")
    assert "every key" in checks["sixes"].message.lower()
