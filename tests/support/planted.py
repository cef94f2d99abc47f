"""Faults to plant, several at once, in programs that are right."""

import random

PLAIN_SCORES = '    print("Player 1:", scores[0], "Player 2:", scores[1])\n'
ROLLERS_SCORE = (PLAIN_SCORES, '    print(f"Player {player+1}:", scores[player])\n')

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
    "pig/ordinary/plain-py/pig.py": {
        "seeded": [("import random\n", "import random\nrandom.seed(3)\n")],
        "dice": [("randint(1, 6)", "randint(1, 5)"), ("randint(1, 6)", "randint(1, 7)")],
        "turns": [("player = 0\n", "player = 1\n")],
        "turn-total": [("points += die", "points += die + 1")],
        "bust": [('print("Bust!")', 'print("Bust!"); scores[player] = 0')],
        "hold": [("+= points", "+= points + 1"), ("+= points", "+= 2 * points")],
        "target": [(">= 100", "> 100"), (">= 100", ">= 50"), (">= 100", ">= 150")],
        "winner": [('player + 1, "wins"', '2 - player, "wins"')],
    },
    "pig/ordinary/computer-py/pig.py": {
        "seeded": [("import time\n", "import time\nrandom.seed(1)\n")],
        "dice": [("d = random.randrange(1,7)", "d = random.randrange(1,6)")],
        "turn-total": [("pts = pts + d", "pts = pts + 2*d")],
        "bust": [('round")\n            return 0', 'round")\n            return pts')],
        "hold": [(".lower()\n    return pts", ".lower()\n    return pts + 1")],
        "target": [("    if me >= 100:\n        break\n", "")],
        "winner": [("if me >= 100:\n    print", "if me < 100:\n    print")],
    },
    "craps/ordinary/bets-py/casino.py": {
        "seeded": [("import random\n", "import random\nrandom.seed(2)\n")],
        "shows-dice": [('    print(f"  [{a}] [{b}]  total {a+b}")\n', "")],
        "natural": [("first in (7, 11)", "first == 7")],
        "craps": [("(2, 3, 12)", "(2, 12)")],
        "rolls-on": [("while nxt != first and", "while nxt != 11 and nxt != first and")],
        "seven-out": [("won = nxt == first", "won = nxt in (first, 7)")],
    },
    "guess/ordinary/terse-c/g.c": {
        "prompts": [('printf("guess 1-100: ");\n', "")],
        "seeded": [("srand(time(0));\n", "")],
        "secret": [("rand()%100+1", "rand()%100"), ("rand()%100+1", "rand()%99+1")],
        "hints": [('"higher\\n"', '"lower\\n"'), ("if(g>x)", "if(g>x+1)")],
        "count": [("k=0", "k=1"), ('got it in %d\\n",k', 'got it\\n"')],
    },
}


def planted(program, seed, table=FAULTS):
    """By check, 3 to 6 of that program's edits."""
    chance, faults = random.Random(f"{program} {seed}"), table[program]
    checks = chance.sample(sorted(faults), chance.randint(3, min(6, len(faults))))
    return {check: chance.choice(faults[check]) for check in checks}
