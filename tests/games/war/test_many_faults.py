"""Real programs have several faults at once, or are unfinished. No check that the faults leave alone may fail."""

import random

import pytest

from support.breadth import quick_first
from support.samples import PROGRAMS, grade, write_program

PROGRAM = PROGRAMS / "war/screens/possessive-suit/war.py"
COUNTS = '    print(f"You hold {len(mine)}, the dealer holds {len(theirs)}.")\n'
GUARD = "        if len(mine) < 4 or len(theirs) < 4:\n            return False\n"
WARS = ("war", "repeated-war", "short-war")

# For each check, ways to break it: an edit, and the other checks that it hides.
FAULTS = {
    "prompts": [(('"Type 1 for a turn, anything else to stop: "', '""'), ())],
    "quit": [(('== "1":', '!= "q":'), ())],
    "shuffled": [(("import random\n", "import random\nrandom.seed(4)\n"), ())],
    "deal": [(("deck[:26], deck[26:]", "deck[:25], deck[25:]"), ()), (('"Hearts"', '"Clubs"'), ())],
    "shows-turn": [((COUNTS, ""), ()), ((", the dealer holds {len(theirs)}", ""), ())],
    "ranks": [(("if a[0] > b[0]:", "if a[0] < b[0]:"), ()), (("if a[0] > b[0]:", "if a[0] % 14 > b[0] % 14:"), ())],
    "winnings": [
        (("    random.shuffle(pot)\n", "    pot.pop()\n"), ()),
        (("    random.shuffle(pot)\n", "    pot.clear()\n"), (*WARS, "winner")),
    ],
    "war": [(("for _ in range(3):", "for _ in range(1):"), WARS), (("if a[0] != b[0]:", "if True:"), WARS)],
    "short-war": [((GUARD, ""), ())],
    "winner": [(("len(mine) > len(theirs)", "len(mine) < len(theirs)"), ("short-war",))],
    "banner": [(("range(10)", "range(9)"), ())],
}
ALL_OF_PLAY = {"turn-key", "deal", "shows-turn", "ranks", "winnings", *WARS, "winner"}


def planted(seed):
    chance = random.Random(seed)
    return {check: chance.choice(FAULTS[check]) for check in chance.sample(sorted(FAULTS), chance.randint(3, 6))}


@pytest.mark.parametrize("seed", quick_first(1, range(4)))
def test_each_of_several_faults_costs_its_own_check(seed, tmp_path):
    faults = planted(seed)
    checks = grade("war", write_program(PROGRAM, tmp_path, [edit for edit, _ in faults.values()]))
    hidden = {check for own, (_, others) in faults.items() for check in others if check != own}
    lost = {name: check.message for name, check in checks.items() if check.status in ("fail", "blocked")}
    assert {name: lost[name] for name in lost.keys() - faults.keys() - hidden} == {}
    assert faults.keys() - hidden - lost.keys() == set()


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
