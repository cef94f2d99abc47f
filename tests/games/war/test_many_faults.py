"""Real programs have several faults at once, or are unfinished. No check that the faults leave alone may fail."""

from itertools import product

import pytest

from support.breadth import quick_first
from support.planted import planted
from support.planted_war import FAULTS, PLAIN, WARS
from support.samples import PROGRAMS, grade, untrue_messages, write_program

PROGRAM = PROGRAMS / PLAIN
ALL_OF_PLAY = {"turn-key", "deal", "shows-turn", "ranks", "winnings", *WARS, "winner"}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(("seed", "program"), quick_first(1, product(range(5), FAULTS)))
def test_each_of_several_faults_costs_its_own_check(program, seed, tmp_path):
    faults = planted(program, seed, FAULTS)
    checks = grade("war", write_program(PROGRAMS / program, tmp_path, [edit[:2] for edit in faults.values()]))
    hidden = {check for _, _, *others in faults.values() for each in others for check in each}
    lost = {name: check.message for name, check in checks.items() if check.status in ("fail", "blocked")}
    assert {name: lost[name] for name in lost.keys() - faults.keys() - hidden} == {}
    if {"winnings", "shows-turn"} <= faults.keys():
        hidden |= set(WARS)  # with no counts, what a war loses cannot be told from what every turn does
    assert [check for check in faults.keys() - hidden if checks[check].status == "pass"] == []
    assert untrue_messages(checks) == {}


@pytest.mark.parametrize(
    ("edit", "earned", "said"),
    [
        (
            ("not mine or not theirs\n", "not mine or not theirs\n    break\n"),
            {"prompts", "quit", "shuffled", "deal", "shows-turn", "ranks", "war", "banner"},
            "but it ended",
        ),
        (('== "1":', "== 1:"), {"prompts", "shuffled"}, "Every key that the program offers ends it"),
        (("    pot = []\n", "    pot = pile\n"), {"prompts", "shuffled"}, "NameError"),
    ],
    ids=["one turn", "every key quits", "the first turn crashes"],
)
def test_unfinished_work_earns_what_it_does_and_needs_no_person(edit, earned, said, tmp_path):
    checks = grade("war", write_program(PROGRAM, tmp_path, [edit]))
    assert {name: check.message for name, check in checks.items() if check.status == "review"} == {}
    passed = {name for name, check in checks.items() if check.status == "pass"}
    assert earned <= passed
    assert not (passed - earned) & ALL_OF_PLAY
    assert said in checks["turn-key"].message


def test_a_menu_that_the_grader_cannot_work_fails_nothing(tmp_path):
    menu = (
        "done = []\n"
        "while done[-3:] != [1, 2, 3]:\n"
        "    done.append(int(input('1) New deck\\n2) Shuffle\\n3) Play\\nChoice: ')))\n"
    )
    checks = grade("war", write_program(PROGRAM, tmp_path, [("deck = [", menu + "deck = [")]))
    assert {name: check.status for name, check in checks.items() if check.status != "review"} == {
        "builds": "pass",
        "prompts": "pass",
    }
