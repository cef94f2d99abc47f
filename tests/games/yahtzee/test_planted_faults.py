"""Labelled programs with 3 to 6 faults planted at once. No check that the faults leave alone may fail."""

from itertools import product

import pytest

from support.breadth import quick_first
from support.planted import planted
from support.samples import PROGRAMS, grade, untrue_messages, write_program

# For each program and check, the edits that break it.
FAULTS = {
    "yahtzee/ordinary/scorecard-c/yahtzee.c": {
        "seeded": [("    srand(time(NULL));\n", "")],
        "players": [("else if (addUp(0) > addUp(1))", "else if (addUp(0) < addUp(1))")],
        "first-reroll": [("line[i] <= '5'", "line[i] <= '4'")],
        "second-reroll": [("if (marked[i] == 1)", "if (1)"), ("readNumber() == 1", "readNumber() == 0")],
        "upper": [("tally[code] * code", "tally[code]")],
        "kinds": [("most >= 3 ?", "most == 3 ?"), ("most >= 4 ?", "most >= 3 ?")],
        "full-house": [("most == 3 && pair", "most == 3"), ("pair ? 25", "pair ? 20")],
        "small-straight": [("longest >= 4", "longest == 4"), ("longest >= 4", "longest >= 3")],
        "large-straight": [("longest == 5", "longest >= 4")],
        "chance": [("case 16: return sum;", "case 16: return sum - dice[4];")],
        "yahtzee-bonus": [("[BONUS] += 100", "[BONUS] = 100")],
        "used-box": [("card[who][code] != EMPTY", "card[who][code] > 0")],
        "bad-code": [('printf("ERROR: no such row.\\n");', "return;")],
        "total": [("turn <= 13", "turn < 13")],
        "banner": [("i < 10; i++", "i < 9; i++")],
    },
    "yahtzee/ordinary/official-py/yahtzee.py": {
        "seeded": [("import random\n", "import random\nrandom.seed(5)\n")],
        "shows-dice": [('            print("Roll 3:", dice)\n', "")],
        "players": [("print(max(players", "print(min(players")],
        "second-reroll": [('.strip() == "1":', '.strip() != "":')],
        "upper": [("dice.count(code) * code", "dice[1:].count(code) * code")],
        "kinds": [("sizes[-1] >= 4", "sizes[-1] == 4")],
        "full-house": [("sizes == [2, 3]", "len(sizes) == 2")],
        "small-straight": [(", {3, 4, 5, 6}]", "]")],
        "large-straight": [("if sorted(dice) in (", "if dice in (")],
        "yahtzee": [("50 if len(faces) == 1", "50 if len(set(dice[1:])) == 1")],
        "yahtzee-bonus": [("player.extra += 100", "player.extra += 50")],
        "used-box": [("elif code in player.card:", "elif player.card.get(code):")],
        "bad-code": [('        elif code not in BOXES:\n            print("There is no such box.")\n', "")],
        "total": [("upper >= 63", "upper > 63"), ("range(1, 14)", "range(1, 13)")],
        "banner": [('"*" * 20', '"*" * 12')],
    },
}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(("seed", "program"), quick_first(1, product(range(6), FAULTS)))
def test_each_of_several_faults_costs_its_own_check(program, seed, tmp_path):
    faults = planted(program, seed, FAULTS)
    checks = grade("yahtzee", write_program(PROGRAMS / program, tmp_path, faults.values()))
    lost = {name: check.message for name, check in checks.items() if check.status in ("fail", "blocked")}
    assert {name: told for name, told in lost.items() if name not in {*faults, "header", "style"}} == {}
    assert [check for check in faults if checks[check].status == "pass"] == []
    assert untrue_messages(checks) == {}
