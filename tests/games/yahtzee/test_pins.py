"""A pinned reading fails a program that follows another, and that program passes where nothing is pinned."""

from typing import get_args, get_type_hints

import pytest

from croupier.games.yahtzee.settings import YahtzeeReadings, YahtzeeRules
from support.breadth import quick_first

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
    ("ask_reroll(POSITIONS, False, toolbar)", "[each for each in POSITIONS if input(f'Swap {each}? (y/n) ') == 'y']"),
    ("ask_reroll(allowed, True, toolbar)", "allowed if input('Once more? 1 for yes, 0 for no: ') == '1' else []"),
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


@pytest.mark.parametrize(("pins", "readings", "edits", "fails"), quick_first(1, CASES))
def test_a_pin_fails_the_other_readings(pins, readings, edits, fails, not_passed):
    rules, program = (YahtzeeRules(turns=6, readings=YahtzeeReadings(**each)) for each in (pins, readings))
    found = not_passed(rules, program, edits)
    assert {name: check.status for name, check in found.items()} == dict.fromkeys(fails, "fail")


def test_every_pin_is_tried():
    """But for `skip = "none"`, which drops that check."""
    pins = {(name, each) for name, choices in get_type_hints(YahtzeeReadings).items() for each in get_args(choices)}
    assert {pin for pin in pins if pin[1] != "any" and pin != ("skip", "none")} == {
        pin for case in CASES for pin in case[0].items()
    }
