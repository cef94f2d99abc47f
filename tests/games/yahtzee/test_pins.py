"""A pinned reading fails a program that follows another, and that program passes where nothing is pinned."""

from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.games.yahtzee.settings import YahtzeeReadings, YahtzeeRules
from croupier.grading import grade_submission

DEFAULT = load_assignment("yahtzee")
FIRST = {
    "kinds": "matching",
    "full_house": "three-and-pair",
    "large_straight": "five-different",
    "yahtzee_bonus": "by-code",
    "skip": "uses-turn",
    "upper_bonus": "none",
}
SECOND = {
    "kinds": "all-five",
    "full_house": "five-alike-too",
    "large_straight": "in-a-row",
    "yahtzee_bonus": "automatic",
    "skip": "plays-again",
    "upper_bonus": "paid",
}
KEYS = {"positions": "one-line", "second_question": "each-die"}
OTHER_KEYS = [
    (
        "    rerolled = ask_positions(toolbar)",
        "    rerolled = [p for p in POSITIONS if input(f'Swap {p}? (y/n) ') == 'y']",
    ),
    (
        "[position for position in allowed if ask_again(position, toolbar)]",
        "allowed if input('Those once more? 1 for yes, 0 for no: ') == '1' else []",
    ),
]
BOTH_WAYS = {"kinds", "full-house", "large-straight", "yahtzee-bonus", "skip", "total"}
CAN_MISFIT = {"upper", "kinds", "full-house", "small-straight", "large-straight", "yahtzee"}
CASES = [  # the pins, the program's readings, its edits, and the checks that fail
    (FIRST | KEYS, SECOND, OTHER_KEYS, BOTH_WAYS | {"first-reroll", "second-reroll"}),
    (SECOND, FIRST, [], BOTH_WAYS),
    (
        {"kinds": "exact", "chance_code": "as-listed"},
        {"chance_code": "swapped"},
        [],
        {"kinds", "chance", "yahtzee"},
    ),
    ({"misfit": "scores-zero"}, {"misfit": "refused"}, [], CAN_MISFIT),
    ({"misfit": "refused", "chance_code": "swapped"}, {}, [], CAN_MISFIT | {"chance"}),
    ({}, SECOND | {"kinds": "exact", "chance_code": "swapped", "misfit": "refused"}, OTHER_KEYS, set()),
]


def under(readings):
    return replace(DEFAULT, rules=YahtzeeRules(turns=6, readings=YahtzeeReadings(**readings)))


@pytest.mark.parametrize(("pins", "readings", "edits", "fails"), CASES)
def test_a_pin_fails_the_other_readings(pins, readings, edits, fails, tmp_path):
    source = reference_source(under(readings))
    for old, new in [("FANCY = terminal_is_fancy()", "FANCY = False"), ("default=2", "default=1"), *edits]:
        assert old in source
        source = source.replace(old, new)
    (tmp_path / "yahtzee.py").write_text(source, encoding="utf-8")
    checks = grade_submission(under(pins), tmp_path / "yahtzee.py").checks
    assert {check.id: check.status for check in checks if check.status != "pass"} == dict.fromkeys(fails, "fail")


def test_every_pin_is_tried():
    pins = {(name, each) for name, choices in get_type_hints(YahtzeeReadings).items() for each in get_args(choices)}
    assert {pin for pin in pins if pin[1] != "any"} == {pin for case in CASES for pin in case[0].items()}
