"""The games that are one file of rules, on real programs."""

from fractions import Fraction
from itertools import product

import pytest

from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from support.breadth import further
from support.course import REFERENCE, variant
from support.samples import PROGRAMS, grade, labelled_cases, not_passed, write_program, wrong_verdicts

GAMES = ["pig", "craps", "guess"]


def cases_of(games):
    return [
        pytest.param(game, *param.values, id=f"{game}/{param.id}", marks=param.marks)
        for game in games
        for param in labelled_cases(game)
    ]


@pytest.mark.parametrize(("game", "case"), cases_of(GAMES))
def test_verdicts_match_the_labels(game, case, tmp_path):
    assert wrong_verdicts(grade(game, write_program(case["source"], tmp_path, case.get("edits", []))), case) == {}


@pytest.mark.parametrize("game", GAMES)
def test_reference_gets_full_marks(game):
    assert not_passed(grade(game, REFERENCE / f"{game}.py")) == {}


@pytest.mark.parametrize("game", ["fifty", *GAMES])
def test_bundled_rules_are_one_short_file(game):
    assert len((bundled_folder("assignments") / game / "rules.py").read_text("utf-8").splitlines()) <= 100


@pytest.mark.parametrize(
    ("pinned", "played"),
    [
        ("at-once", "at-once"),
        ("on-holding", "at-once"),
        further("at-once", "on-holding"),
        further("on-holding", "on-holding"),
    ],
)
def test_pig_holds_a_program_to_the_pinned_way_of_winning(pinned, played, tmp_path):
    variant(tmp_path, "pig", f'[rules]\nwins = "{pinned}"')
    program = write_program(REFERENCE / "pig.py", tmp_path, [('WINS = "on-holding"', f'WINS = "{played}"')])
    checks = grade(tmp_path, program)
    if pinned == played:
        assert not_passed(checks) == {}
    else:
        assert [name for name, check in checks.items() if check.status == "fail"] == ["target"]


def test_pig_can_refuse_a_computer_opponent(tmp_path):
    variant(tmp_path, "pig", "[rules]\ncomputer_may_play = false")
    checks = grade(tmp_path, PROGRAMS / "pig/ordinary/computer-py/pig.py")
    assert [name for name, check in checks.items() if check.status == "fail"] == ["turns"]
    assert not_passed(grade(tmp_path, REFERENCE / "pig.py")) == {}


def test_the_rules_of_craps_win_244_games_in_495():
    (model,) = load_assignment("craps").models

    def chance_of_winning(state):
        moves = [model.play(state, lambda _, dice=dice: dice) for dice in product(range(1, 7), repeat=2)]
        telling = [move for move in moves if move.after != state]  # the others are rolled again
        wins = sum(move.said == "win" if move.ends else chance_of_winning(move.after) for move in telling)
        return Fraction(wins, len(telling))

    assert chance_of_winning(model.start) == Fraction(244, 495)
