"""Each reading that an instructor can pin fails the program that follows another, in one check."""

from typing import get_args

import msgspec
import pytest

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.games.war.settings import WarReadings, WarRules
from croupier.grading import grade_submission
from support.breadth import quick_first

ENTER_QUITS = ("while not (reply := input(question).strip()):", "if not (reply := input(question).strip()):")
ENTER_PLAYS = ("(reply := input(question).strip())", '(reply := input(question).strip() or "1")')
QUIT_NAMES_A_WINNER = ('say(f"Game stopped. ', 'say(f"Player 2 wins the game. ')
QUIT_SHOWS_NO_COUNTS = ('f"Game stopped. {describe_counts(hands)}."', '"Game stopped."')
ONE_WAY = {"short_hand": "loses", "won_cards": "bottom", "war_keys": "none"}
OTHER_WAY = {"short_hand": "last-card", "won_cards": "won-pile", "war_keys": "each-step"}
KEYS = {"enter_alone": "asks-again", "quit_winner": "none"}
RULE_CHECKS = {"short-war", "winnings", "war"}
CASES = [
    (ONE_WAY | {"enter_alone": "asks-again"}, OTHER_WAY, [ENTER_QUITS], {*RULE_CHECKS, "quit"}),
    (OTHER_WAY | KEYS, ONE_WAY, [ENTER_PLAYS, QUIT_NAMES_A_WINNER], {*RULE_CHECKS, "turn-key", "quit"}),
    ({"quit_winner": "none"}, {}, [QUIT_SHOWS_NO_COUNTS], {"quit"}),
]


def pinned(readings):
    return msgspec.structs.replace(load_assignment("war"), rules=WarRules(readings=WarReadings(**readings)))


@pytest.mark.parametrize(("pins", "followed", "edits", "lost"), quick_first(1, CASES))
def test_another_reading_fails(pins, followed, edits, lost, tmp_path):
    source = reference_source(pinned(followed))
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    (program := tmp_path / "war.py").write_text(source, encoding="utf-8")
    checks = grade_submission(pinned(pins), program).checks
    assert {check.id: check.status for check in checks if check.status != "pass"} == dict.fromkeys(lost, "fail")


def test_every_pin_is_tried():
    pins = {(field.name, value) for field in msgspec.structs.fields(WarReadings) for value in get_args(field.type)}
    assert {pin for case in CASES for pin in case[0].items()} == {pin for pin in pins if pin[1] != "any"}
