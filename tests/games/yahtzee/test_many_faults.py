"""Several faults at once, and unfinished programs: each fault costs its own check, and no other fails."""

import random

import pytest

from croupier.games.yahtzee.checks import NEED_A_BOX
from croupier.games.yahtzee.rules import BOX_CHECKS
from support.breadth import quick_first

FAULTS = {
    "upper": ("return face * dice.count(face)\n", "return dice.count(face)\n"),
    "kinds": ("if dice.count(face) < needed:", "if dice.count(face) != needed:"),
    "full-house": ("sorted(dice.count(face) for face in set(dice)) == [2, 3]", "len(set(dice)) == 2"),
    "small-straight": ("return has_run(dice, 4)", "return len(set(dice)) >= 4"),
    "large-straight": ('"large_straight": 40', '"large_straight": 45'),
    "chance": ("        return sum(dice)\n", "        return sum(dice[1:])\n"),
    "yahtzee": ("    return is_yahtzee(dice)\n", "    return is_yahtzee(dice[:4])\n"),
    "yahtzee-bonus": ('sheet.get("yahtzee_bonus", 0) + VALUES', "VALUES"),
    "skip": ('        choices["skip"] = 0', "        pass"),
    "second-reroll": ('POSITIONS if rules["second_reroll"] == "official" else rerolled', "POSITIONS"),
    "total": ("in range(1, TURNS + 1)", "in range(1, TURNS)"),
    "banner": ("in range(10)", "in range(9)"),
    "seeded": ("    show_intro(rules)\n", "    random.seed(4)\n    show_intro(rules)\n"),
}


def statuses(checks):
    return {name: check.status for name, check in checks.items()}


@pytest.mark.parametrize("seed", quick_first(1, [3, 0, 1, 2]))
def test_each_of_several_faults_costs_its_own_check(seed, not_passed):
    planted = random.Random(seed).sample(sorted(FAULTS), 3 + seed % 4)
    found = not_passed(edits=[FAULTS[check] for check in planted], players=1 + seed % 2)
    assert statuses(found) == dict.fromkeys(planted, "fail")


@pytest.mark.parametrize(
    ("after", "fails", "blocked"),
    [
        (
            "    show_intro(rules)\n    play",
            set(),
            {*NEED_A_BOX, "dice", "seeded", "shows-dice", "first-reroll", "second-reroll"},
        ),
        ("    dice = roll([0] * 5, POSITIONS)\n    rerolled", {"first-reroll"}, {*NEED_A_BOX, "second-reroll"}),
        pytest.param(
            "        dice = roll_for_turn(rules, toolbar)\n        choices",
            set(),
            set(NEED_A_BOX),
            marks=pytest.mark.corpus,
        ),
        pytest.param(
            "        show_points(player, choice, sheet, after)\n        if", None, None, marks=pytest.mark.corpus
        ),
    ],
)
def test_a_program_that_is_cut_short_earns_what_it_does(after, fails, blocked, not_passed):
    done, rest = after.split("\n")
    indent = done[: len(done) - len(done.lstrip())]
    pause = 'input("Press Enter to start. "); ' * ("intro" in done)
    found = statuses(not_passed(edits=[(after, f"{done}\n{indent}{pause}sys.exit()\n{rest}")]))
    if blocked is None:  # one whole turn shows every box
        assert found == {"total": "fail", "banner": "fail"} | dict.fromkeys(
            ("players", "skip", "used-box", "yahtzee-bonus"), "blocked"
        )
    else:
        assert found == dict.fromkeys(blocked, "blocked") | dict.fromkeys(fails, "fail")


def test_a_score_that_never_moves_is_a_fault(not_passed):
    edits = [("after[choice] = offers(dice, sheet, rules)[choice]", "after[choice] = 0")]
    found = not_passed(edits=edits)
    assert statuses(found) == {"total": "fail"} | dict.fromkeys((*BOX_CHECKS, "yahtzee-bonus"), "blocked")
    assert "never moves" in found["total"].message


def test_a_box_prompt_that_cannot_be_placed_costs_only_the_checks_behind_it(not_passed):
    found = not_passed(edits=[("{keys[box]: box for box in choices}", '{f"#{keys[box]}": box for box in choices}')])
    assert statuses(found) == dict.fromkeys(NEED_A_BOX, "review")


@pytest.mark.corpus
def test_the_winner_announced_as_the_loser_fails(not_passed):
    found = not_passed(edits=[('f"{leaders[0]} wins!"', 'f"{leaders[0]} loses!"')], players=2)
    assert statuses(found) == {"players": "fail"}
