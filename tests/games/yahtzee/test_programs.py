from pathlib import Path

import pytest

from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from croupier.games.yahtzee.rules import BOX_CHECKS
from croupier.grading import grade_submission
from support.breadth import quick_first
from support.samples import PROGRAMS, grade, labelled_cases, write_program, wrong_verdicts

COURSE_READINGS = {
    "kinds": "matching",
    "full_house": "three-and-pair",
    "large_straight": "five-different",
    "yahtzee_bonus": "by-code",
    "skip": "uses-turn",
    "upper_bonus": "none",
    "chance_code": "as-listed",
    "misfit": "scores-zero",
    "positions": "one-line",
    "second_question": "each-die",
}
# For some cases, what the failing check must say, and what its marked line must hold.
FEEDBACK = {
    "official-py/large-straight-needs-order": ("Expected 40 points; your program showed 0", "Sort a copy", "+0 for"),
    "official-py/four-and-one-is-full-house": ("typed 12 (full house)", "Four and one", "+25 for"),
    "official-py/fourth-roll": ("rerolled a die twice", "three rolls at most", "Roll 4"),
    "pips-py/exactly-three-of-a-kind": ("your program showed 0", ">=", "thats worth 0"),
    "vector-m/rerolls-leading-dice": ('typed "[2 3 5]"', "counter", "4 4 4 2 1"),
    "words-de-py/zero-leaves-the-box-open": ("that box is used", "A score of 0 fills a box", ""),
}


@pytest.mark.parametrize("case", labelled_cases("yahtzee"))
def test_labelled_program_gets_its_verdicts(case, tmp_path):
    checks = grade("yahtzee", write_program(case["source"], tmp_path, case.get("edits", [])))
    assert wrong_verdicts(checks, case) == {}
    if case["name"] in FEEDBACK:
        message, hint, line = FEEDBACK[case["name"]]
        check = checks[case["fails"][0]]
        assert message in check.message
        assert hint in check.hint
        assert [line in " ".join(each.shown.split()) for each in check.transcript if each.wrong] == [True]


@pytest.mark.parametrize("name", ["yahtzee.py", pytest.param("yahtzee.m", marks=pytest.mark.needs("octave-cli"))])
def test_reference_gets_full_marks_under_the_course_readings(name):
    result = grade_submission(load_assignment("yahtzee"), Path(str(bundled_folder("reference") / name)))
    assert {check.id: check.message for check in result.checks if check.status != "pass"} == {}
    assert result.score == result.max_score
    assert result.readings == COURSE_READINGS


@pytest.mark.corpus
def test_plausible_transcript_that_ignores_the_dice_earns_no_scoring_check():
    checks = grade("yahtzee", PROGRAMS / "yahtzee/dice/pretend-py/yahtzee.py")
    assert [name for name in (*BOX_CHECKS, "yahtzee-bonus") if checks[name].points] == []


def edited_reference(folder, old, new):
    return grade("yahtzee", write_program(bundled_folder("reference") / "yahtzee.py", folder, [(old, new)]))


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("old", "new", "check", "words"),
    [
        ("in range(1, players + 1)", "in range(1, players)", "players", "Player 2 never had a turn"),
        ("in range(1, players + 1)", "in range(2, players + 1)", "players", "Player 1 never had a turn"),
        ('bonus"] == "automatic":\n        del', 'bonus"] != "automatic":\n        del', "yahtzee-bonus", "KeyError"),
    ],
)
def test_a_slip_in_the_reference_costs_its_own_check(old, new, check, words, tmp_path):
    checks = edited_reference(tmp_path, old, new)
    assert [name for name in checks if checks[name].status != "pass"] == [check]
    assert (checks[check].status, words in checks[check].message) == ("fail", True)


@pytest.mark.corpus
def test_a_solo_game_passes_players(tmp_path):
    assert edited_reference(tmp_path, "default=2", "default=1")["players"].status == "pass"


@pytest.mark.parametrize(
    ("old", "new", "error"),
    quick_first(
        1,
        [
            ("in UPPER + LOWER if box not in sheet", "in UPPER - LOWER if box not in sheet", "TypeError"),
            ("in range(1, players + 1)", "in range(1, players + 2)", "IndexError"),
        ],
    ),
)
def test_a_crash_in_every_game_blocks_the_scoring_checks(old, new, error, tmp_path):
    upper = edited_reference(tmp_path, old, new)["upper"]
    assert (upper.status, error in upper.message) == ("blocked", True)


def test_a_first_roll_of_four_dice_fails_dice(tmp_path):
    checks = edited_reference(tmp_path, "roll([0] * 5, POSITIONS)", "roll([0] * 5, POSITIONS[1:])")
    assert [name for name in checks if checks[name].status == "fail"] == ["dice"]


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("closing", "status"),
    [
        ("""f"{'Gold' if leaders[0][-1] == '1' else 'Silver'} wins!\"""", "review"),
        ('"Silver wins!"', "review"),
        ("""f"{ {'Player 2': 'Silver'}[leaders[0]] } wins!\"""", "review"),  # crashes when the first player wins
        ('"Thanks for playing."', "pass"),
    ],
)
def test_a_winner_need_not_be_named_but_an_unread_one_is_for_a_person(closing, status, tmp_path):
    assert edited_reference(tmp_path, 'f"{leaders[0]} wins!" if', f"{closing} if")["players"].status == status
