"""Real programs have several faults at once, or are unfinished. No check that the faults leave alone may fail."""

import random

import pytest

from support.breadth import quick_first
from support.samples import PROGRAMS, grade, not_passed, untrue_messages, write_program

PLAIN = PROGRAMS / "fifty/ordinary/plain-py/fifty.py"
PLAIN_SCORES = '    print("Player 1:", scores[0], "Player 2:", scores[1])\n'
ROLLERS_SCORE = (PLAIN_SCORES, '    print(f"Player {player+1}:", scores[player])\n')
NO_FINAL_SCORE = (" with {scores[player]} points", "")

# For each program and check, the edits that break it. An edit's third part lists the other checks that it hides.
FAULTS = {
    "fifty/ordinary/plain-py/fifty.py": {
        "seeded": [("import random\n", "import random\nrandom.seed(4)\n")],
        "dice": [("randint(1, 6)", "randint(1, 5)", ["sixes"]), ("randint(1, 6)", "randint(1, 7)")],
        "shows-scores": [ROLLERS_SCORE],
        "turns": [("player = 0\n", "player = 1\n")],
        "doubles": [("return score + 5\n", "return score + 10\n")],
        "sixes": [("return score + 25", "return score + 20"), ("return score + 25", "return 25")],
        "threes": [("return 0", "return score"), ("return 0", "return score + 3")],
        "target": [(">= 50", "> 50"), (">= 50", ">= 40")],
        "winner": [("! Player {player+1} wins", "! Player {2-player} wins")],
        "quit": [('(f"Player {2-player} wins!', '(f"Player {player+1} wins!')],
        "banner": [("range(10)", "range(9)")],
    },
    "fifty/ordinary/enter-c/fifty.c": {
        "intro": [("    printIntro();\n", "")],
        "seeded": [("    srand((unsigned)time(NULL));\n", "")],
        "shows-dice": [('a %d and a %d.\\n", die1, die2', 'the dice.\\n"')],
        "turns": [("int current = 0;", "int current = 1;")],
        "plain-roll": [("        return score;", "        return score + 1;")],
        "doubles": [("return score + 5;", "return score + die1;")],
        "sixes": [("score + 25", "score + 30")],
        "threes": [("if (die1 == 3)\n        return 0;", "")],
        "target": [(">= WINNING_SCORE", "> WINNING_SCORE"), ("SCORE 50", "SCORE 60")],
        "winner": [('you win!\\n", current + 1', 'you win!\\n", 1')],
        "quit": [("current + 1, 2 - current", "current + 1, current + 1")],
        "banner": [("        printStars();\n", "")],
    },
    "fifty/screens/pips-py/fifty_game.py": {
        "seeded": [("import time\n", "import time\nrandom.seed(1)\n")],
        "dice": [("randrange(1, 7)", "randrange(1, 6)", ["sixes"])],
        "turns": [("turn = 0", "turn = 1")],
        "doubles": [("totals[me] += 5", "totals[me] += 2")],
        "sixes": [("totals[me] += 25", "totals[me] += 15")],
        "threes": [("totals[me] = 0", "totals = [0, 0]")],
        "target": [("totals[me] >= 50", "totals[me] > 50")],
        "winner": [("{names[me]} is the champion", "{names[other]} is the champion")],
        "quit": [("{names[other]} takes", "{names[me]} takes")],
        "banner": [('"*" * 20', '"*" * 10')],
    },
}


def planted(seed):
    chance = random.Random(seed)
    name = sorted(FAULTS)[seed % len(FAULTS)]
    checks = chance.sample(sorted(FAULTS[name]), chance.randint(3, 6))
    return name, {check: chance.choice(FAULTS[name][check]) for check in checks}


def lost(checks):
    return {name: check.message for name, check in checks.items() if check.status in ("fail", "blocked")}


@pytest.mark.parametrize("seed", quick_first(3, range(12)))
def test_each_of_several_faults_costs_its_own_check(seed, tmp_path):
    name, faults = planted(seed)
    checks = grade("fifty", write_program(PROGRAMS / name, tmp_path, [edit[:2] for edit in faults.values()]))
    hidden = {check for _, _, *others in faults.values() for each in others for check in each}
    assert {name: told for name, told in lost(checks).items() if name not in {*faults, *hidden}} == {}
    assert [check for check in faults.keys() - hidden if checks[check].status == "pass"] == []
    assert untrue_messages(checks) == {}


@pytest.mark.parametrize(
    ("last_line", "earned", "missing"),
    [
        ("First to 50 wins.", "builds header intro", "shows-dice doubles target quit"),
        ('print("You rolled"', "intro prompts dice seeded shows-dice", "shows-scores doubles target"),
        (PLAIN_SCORES.strip(), "intro prompts dice seeded shows-dice shows-scores", "turns target banner"),
        ("player = 1 - player", "shows-scores turns plain-roll doubles sixes threes target winner quit", "banner"),
    ],
)
def test_a_program_that_is_cut_short_earns_what_it_does(last_line, earned, missing, tmp_path):
    before, line, after = PLAIN.read_text().partition(last_line)
    (tmp_path / "fifty.py").write_text(before + line + after.partition("\n")[0] + "\n")
    checks = grade("fifty", tmp_path / "fifty.py")
    assert not_passed(checks).keys() & set(earned.split()) == set()
    assert set(missing.split()) <= lost(checks).keys()


@pytest.mark.parametrize(
    ("edits", "check", "share"),
    [
        ([ROLLERS_SCORE], "shows-scores", 0.5),
        ([(PLAIN_SCORES, "")], "shows-scores", 0),
        ([NO_FINAL_SCORE, (PLAIN_SCORES, "    if scores[player] < 50:\n    " + PLAIN_SCORES)], "winner", 0.5),
        ([("! Player {player+1} wins", "! Player {2-player} wins"), NO_FINAL_SCORE], "winner", 0),
    ],
)
def test_work_that_is_half_done_earns_half_the_points(edits, check, share, tmp_path):
    checks = grade("fifty", write_program(PLAIN, tmp_path, edits))
    assert lost(checks).keys() == {check}
    assert (checks[check].status, checks[check].points) == ("fail", int(checks[check].max_points * share))


def test_a_program_in_which_every_offered_key_quits_is_told_so(tmp_path):
    checks = grade("fifty", write_program(PLAIN, tmp_path, [('choice == "q":', 'choice == "q" or "Q":')]))
    assert checks["sixes"].status in ("fail", "blocked")
    assert "every key" in checks["sixes"].message.lower()
