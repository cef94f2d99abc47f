import ast
import copy
from itertools import combinations_with_replacement, product

import pytest

from croupier.assignment.bundled import bundled_folder
from croupier.engine.dice import FACES
from croupier.games.yahtzee.hands import trial_hands, upper_counts
from croupier.games.yahtzee.rules import BOX_CHECKS, BOXES, CHECK_OF, UPPER, every_reading, score
from croupier.games.yahtzee.settings import YahtzeeValues

ROLLS = list(product(FACES, repeat=5))
VALUES = YahtzeeValues()
REFERENCE = ast.parse((bundled_folder("reference") / "yahtzee.py").read_text(encoding="utf-8"))
SCORING = ("is_yahtzee", "has_run", "score_kind", "fits", "score_box")
OTHER_OPERATORS = {
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE),
    ast.Lt: (ast.LtE, ast.NotEq, ast.Gt),
    ast.LtE: (ast.Lt, ast.Eq, ast.GtE),
    ast.Add: (ast.Sub,),
    ast.Mult: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}


@pytest.fixture(scope="module")
def reference():
    program = {"__name__": "yahtzee"}
    exec(compile(REFERENCE, "yahtzee.py", "exec"), program)
    return program


def rules_with(program, check, reading):
    return program["COURSE_RULES"] | {check.replace("-", "_"): reading}


@pytest.mark.parametrize("box", BOXES)
def test_reference_scores_every_roll_as_the_grader_does(reference, box):
    for reading in every_reading(CHECK_OF[box]):
        rules = rules_with(reference, CHECK_OF[box], reading)
        differing = [
            roll
            for roll in ROLLS
            if reference["score_box"](box, list(roll), rules) != score(box, roll, VALUES, reading)
        ]
        assert differing == []


@pytest.mark.parametrize(
    ("box", "reading", "rolls"),
    [
        ("three_of_a_kind", "", 1656),
        ("four_of_a_kind", "", 156),
        ("full_house", "three-and-pair", 300),
        ("small_straight", "", 1200),
        ("large_straight", "in-a-row", 240),
        ("large_straight", "five-different", 720),
        ("yahtzee", "", 6),
    ],
)
def test_number_of_rolls_that_fit(box, reading, rolls):
    assert sum(score(box, roll, VALUES, reading) > 0 for roll in ROLLS) == rolls


@pytest.mark.parametrize("box", BOXES)
def test_trial_hands_use_only_faces_that_the_die_has(box):
    hands = trial_hands(box, FACES[:-1])
    assert hands
    assert all(len(hand) == 5 and 6 not in hand for hand in hands)


@pytest.mark.parametrize("face", FACES)
def test_an_upper_box_is_tried_with_its_face_and_without_it_in_every_position(face):
    hands = trial_hands(UPPER[face - 1], FACES)
    assert all({die == face for die in position} == {True, False} for position in zip(*hands, strict=True))
    assert {die for hand in hands for die in hand} == set(FACES)


@pytest.mark.parametrize(("target", "turns"), [(62, 13), (63, 13), (45, 3)])
def test_upper_boxes_can_be_filled_to_an_exact_sum(target, turns):
    counts = upper_counts(target, FACES, turns)
    assert len(counts) <= turns
    assert sum((UPPER.index(box) + 1) * count for box, count in counts.items()) == target


def changes(node):
    """Each small change to a node, as a field and its new value."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (("value", node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Compare):
        yield from (("ops", [other()]) for other in OTHER_OPERATORS.get(type(node.ops[0]), ()))
    elif isinstance(node, ast.BinOp | ast.BoolOp):
        yield from (("op", other()) for other in OTHER_OPERATORS.get(type(node.op), ()))
    elif isinstance(node, ast.If):
        yield "body", [ast.Pass()]
    elif isinstance(node, ast.Name) and node.id in ("any", "max", "sorted", "set"):
        yield "id", {"any": "all", "max": "min"}.get(node.id, "list")


def mutants(reference):
    scoring = ast.Module([node for node in REFERENCE.body if getattr(node, "name", "") in SCORING], [])
    for index, node in enumerate(ast.walk(scoring)):
        for field, value in changes(node):
            mutant = copy.deepcopy(scoring)
            setattr(list(ast.walk(mutant))[index], field, value)
            program = dict(reference)
            exec(compile(ast.fix_missing_locations(mutant), "mutant", "exec"), program)
            yield program


def keeps_to_a_reading(program, check, setting, hands_for):
    rules = rules_with(program, check, setting)
    trials = [(box, hand) for box in BOXES if CHECK_OF[box] == check for hand in hands_for(box)]
    try:
        given = [program["score_box"](box, list(hand), rules) for box, hand in trials]
    except (KeyError, TypeError, ValueError):
        return False
    return any(given == [score(*trial, VALUES, reading) for trial in trials] for reading in every_reading(check))


def test_trial_hands_catch_every_mutant_of_the_scoring_that_breaks_a_rule(reference):
    every_hand = [hand[::2] + hand[1::2] for hand in combinations_with_replacement(FACES, 5)]
    staged = {box: trial_hands(box, FACES) for box in BOXES}
    settings = [(check, reading) for check in BOX_CHECKS for reading in every_reading(check)]
    caught, missed = 0, []
    for program, (check, setting) in product(mutants(reference), settings):
        if not keeps_to_a_reading(program, check, setting, staged.get):
            caught += 1
        elif not keeps_to_a_reading(program, check, setting, lambda _: every_hand):
            missed.append((check, setting))
    assert caught > 50
    assert missed == []
