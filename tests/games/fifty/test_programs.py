"""Fifty's grader on real programs."""

import random

import pytest

from croupier.assignment.reference import reference_source
from support.breadth import further, quick_first
from support.course import REFERENCE, variant
from support.samples import PROGRAMS, grade, labelled_case, labelled_cases, not_passed, write_program, wrong_verdicts

SCORING = ["plain-roll", "doubles", "sixes", "threes"]
WITHOUT_PROC = [
    "windows-c/player-2-win-names-player-1",
    further("keys-py/banner-nine-rows"),
    further("rounds-c/as-written"),
    further("numeric-m/single-three-wipes"),
]
DEFAULT_DOUBLES = {1: 5, 2: 5, 3: "wipe", 4: 5, 5: 5, 6: 25}


def edited_reference(folder, *edits):
    return write_program(REFERENCE / "fifty.py", folder, edits)


@pytest.mark.parametrize("case", labelled_cases("fifty"))
def test_verdicts_match_the_labels(case, tmp_path):
    program = write_program(case["source"], tmp_path, case.get("edits", []))
    assert wrong_verdicts(grade("fifty", program), case) == {}


@pytest.mark.parametrize("name", ["fifty.py", pytest.param("fifty.c", marks=pytest.mark.needs("gcc"))])
def test_reference_gets_full_marks(name):
    assert not_passed(grade("fifty", REFERENCE / name)) == {}


def test_plausible_transcript_that_ignores_the_dice_earns_no_scoring_check():
    checks = grade("fifty", PROGRAMS / "fifty/dice/pretends.py")
    assert [name for name in [*SCORING, "target"] if checks[name].points] == []


def test_failure_gives_the_roll_the_expected_score_and_the_shortest_game(tmp_path):
    sixes = grade("fifty", edited_reference(tmp_path, ("str = 25", "str = 20")))["sixes"]
    assert sixes.message == "Player 1 had 0 and rolled 6 and 6. Expected 25; your program showed 20."
    wrong = next(index for index, line in enumerate(sixes.transcript) if line.wrong)
    assert sixes.transcript[wrong].shown == "Scores: Player 1 has 20, Player 2 has 0."
    assert [line.typed for line in sixes.transcript[:wrong] if line.typed is not None] == [""]


def test_fault_found_deep_in_a_long_game_is_cut_down(tmp_path):
    program = edited_reference(tmp_path, ("        return score\n", "        return 0 if roll == (6, 5) else score\n"))
    transcript = grade("fifty", program)["plain-roll"].transcript
    wrong = next(index for index, line in enumerate(transcript) if line.wrong)
    assert sum("rolled" in line.shown for line in transcript[:wrong]) <= 6


@pytest.mark.parametrize(
    ("old", "new", "check", "cause"),
    quick_first(
        2,
        [
            ("TARGET = 50", "TARGET = 10", "target", "left at 10"),
            ("score >= TARGET", "score == TARGET", "target", "not == 50"),
            ("score >= TARGET", "score > TARGET", "target", "not > 50"),
            ("has_won(scores[player]):", "player == 2 and has_won(max(scores.values())):", "target", "only after both"),
            ("        roll = (random", "        random.seed()\n        roll = (random", "seeded", "inside the loop"),
            ("    show_intro()\n", "    random.seed(7)\n    show_intro()\n", "seeded", "not with a fixed number"),
        ],
    ),
)
def test_hint_names_the_usual_cause(old, new, check, cause, tmp_path):
    assert cause in grade("fifty", edited_reference(tmp_path, (old, new)))[check].hint


def test_crash_on_the_first_roll_blocks_the_rest_and_names_the_error(tmp_path):
    checks = grade("fifty", edited_reference(tmp_path, ("random.randint(1, 6), random", "randint(1, 6), random")))
    assert checks["builds"].status == "pass"
    assert (checks["sixes"].status, "NameError" in checks["sixes"].message) == ("blocked", True)


def test_dice_that_cannot_be_rigged_are_for_a_person(tmp_path):
    dice = "(os.urandom(1)[0] % 1 + 1, 2)"
    checks = grade("fifty", edited_reference(tmp_path, ("(random.randint(1, 6), random.randint(1, 6))", dice)))
    assert {checks[name].status for name in SCORING} == {"review"}


@pytest.mark.parametrize(("offers", "status"), [(True, "pass"), (False, "fail")])
def test_replay_check_wants_an_offer_of_another_game(offers, status, tmp_path):
    variant(tmp_path, "fifty", "[rules]\nreplay = true")
    edits = [] if offers else [("not wants_another_game()", "True")]
    assert grade(tmp_path, edited_reference(tmp_path, *edits))["replay"].status == status


def test_exact_banner_refuses_spaced_rows(tmp_path):
    variant(tmp_path, "fifty", 'banner = "exact"')
    program = edited_reference(tmp_path, ('say("*" * 20,', 'say(" " + "*" * 20,'))
    assert not_passed(grade(tmp_path, program)).keys() == {"banner"}


def check_variant(folder, target, changed, replay):
    """It passes its own reference, and fails the default one just where it differs."""
    doubles = DEFAULT_DOUBLES | changed
    lines = [f"double_{face} = {value!r}" for face, value in doubles.items()]
    assignment = variant(
        folder, "fifty", "\n".join(["[rules]", f"target = {target}", f"replay = {replay}".lower(), *lines])
    )
    program = folder / "own.py"
    program.write_text(reference_source(assignment), encoding="utf-8")
    assert not_passed(grade(folder, program)) == {}

    differing = {
        {3: "threes", 6: "sixes"}.get(face, "doubles") for face in doubles if doubles[face] != DEFAULT_DOUBLES[face]
    }
    differing |= {"target"} if target != 50 else set()
    assert not_passed(grade(folder, REFERENCE / "fifty.py")).keys() == differing


def test_a_variant_with_its_own_target_sixes_and_replay(tmp_path):
    check_variant(tmp_path, target=37, changed={6: 10}, replay=True)


def drawn_variant(seed):
    chance = random.Random(seed)
    faces = chance.sample(range(1, 7), chance.randint(0, 3))
    changed = {face: chance.choice(["wipe", 0, 3, 5, 10, 25, 40]) for face in faces}
    return chance.choice([50, 20, 37, 75, 100]), changed, chance.random() < 0.5


# Under these, the default program has no sound way to score.
ALL_SCORING_DIFFERS = [(50, {1: "wipe", 6: "wipe", 2: 25}, False), (37, {5: 10, 6: 0, 1: 40}, False)]


@pytest.mark.corpus
@pytest.mark.parametrize(("target", "changed", "replay"), [*ALL_SCORING_DIFFERS, *map(drawn_variant, range(12))])
def test_any_variant(tmp_path, target, changed, replay):
    check_variant(tmp_path, target, changed, replay)


@pytest.mark.needs("ps", "g++", "octave-cli")
@pytest.mark.parametrize("name", WITHOUT_PROC)
def test_same_result_without_proc(name, tmp_path, monkeypatch):
    case = labelled_case("fifty", name)
    program = write_program(case["source"], tmp_path, case.get("edits", []))
    with_proc = grade("fifty", program)
    monkeypatch.setenv("CROUPIER_WAITING", "markers")
    assert grade("fifty", program) == with_proc


def test_a_closing_that_may_be_misread_is_for_a_person(tmp_path):
    old = "Player {player} quits. Player {opponent(player)} wins!"
    edit = (old, "Player {opponent(player)} gets from Player {player} what looks like an easy win")
    assert grade("fifty", edited_reference(tmp_path, edit))["quit"].status == "review"


def test_the_scoreboard_tells_who_starts_where_the_turns_name_nobody(tmp_path):
    program = write_program(PROGRAMS / "fifty/screens/nameless-turns.py", tmp_path, [("turn = 0", "turn = 1")])
    checks = grade("fifty", program)
    assert [checks[name].status for name in ("turns", "winner", "quit")] == ["fail", "pass", "pass"]


def test_target_is_tried_by_small_steps_where_every_double_scores_wrongly(tmp_path):
    variant(tmp_path, "fifty", '[rules]\ntarget = 37\ndouble_2 = "wipe"\ndouble_3 = 10\ndouble_6 = 40')
    assert not_passed(grade(tmp_path, REFERENCE / "fifty.py")).keys() == {"doubles", "sixes", "threes", "target"}
