"""Faults to plant, several at once, in War programs that are right. The form is that of `planted.FAULTS`."""

PLAIN = "war/screens/possessive-suit/war.py"
WARS = ["war", "repeated-war", "short-war"]
LATER_WARS = WARS[1:]
PLAIN_SHUFFLE = "    random.shuffle(pot)\n"

FAULTS = {
    PLAIN: {
        "prompts": [('"Type 1 for a turn, anything else to stop: "', '""')],
        "quit": [('== "1":', '!= "q":')],
        "shuffled": [("import random\n", "import random\nrandom.seed(4)\n")],
        "deal": [("deck[:26], deck[26:]", "deck[:25], deck[25:]"), ('"Hearts"', '"Clubs"')],
        "shows-turn": [
            ('    print(f"You hold {len(mine)}, the dealer holds {len(theirs)}.")\n', ""),
            (", the dealer holds {len(theirs)}", ""),
        ],
        "ranks": [("if a[0] > b[0]:", "if a[0] < b[0]:"), ("if a[0] > b[0]:", "if a[0] % 14 > b[0] % 14:")],
        "winnings": [(PLAIN_SHUFFLE, "    pot.pop()\n"), (PLAIN_SHUFFLE, "    pot.clear()\n", [*WARS, "winner"])],
        "war": [
            ("for _ in range(3):", "for _ in range(1):"),
            ("if a[0] != b[0]:", "if True:", LATER_WARS),
            ("pot += [a, b]", "pot += [] if pot else [a, b]", ["repeated-war"]),
            ("pot += [mine.pop(0), theirs.pop(0)]", "mine.pop(0), theirs.pop(0)", ["repeated-war"]),
        ],
        "repeated-war": [('        print("Same rank', '        del pot[:-2]\n        print("Same rank')],
        "short-war": [("        if len(mine) < 4 or len(theirs) < 4:\n            return False\n", "")],
        "winner": [("len(mine) > len(theirs)", "len(mine) < len(theirs)", ["short-war"])],
        "banner": [("range(10)", "range(9)")],
    },
    "war/ordinary/tuples-py/war.py": {
        "shuffled": [("import random\n", "import random\nrandom.seed(9)\n")],
        "deal": [("'diamonds'", "'hearts'"), ("cpu_hand = deck[26:]", "cpu_hand = deck[27:]")],
        "shows-turn": [('    print("Score: you", my_score, "computer", cpu_score)\n    print()', "    print()")],
        "ranks": [
            ("ranks.index(card[0]) + 2", "card[0]"),
            ("ranks.index(card[0]) + 2", "(ranks.index(card[0]) + 1) % 13"),
        ],
        "winnings": [("my_won.extend(table)", "my_won.extend(table[1:])")],
        "war": [
            ("for i in range(3)", "for i in range(2)"),
            ("table = table + [mine, theirs]", "pass", ["repeated-war"]),
        ],
        "repeated-war": [("while value(mine) ==", "while len(table) == 2 and value(mine) ==")],
        "short-war": [("my_left < 4 or cpu_left < 4", "False"), ("elif my_left < cpu_left", "elif my_left > cpu_left")],
        "winner": [("No cards left to play. You win!!", "No cards left to play. The computer wins", ["short-war"])],
        "banner": [('"*" * 20', '"*" * 21')],
    },
    "war/ordinary/queue-c/war.c": {
        "turn-key": [
            (
                'printf("Press 1 then Enter to play a hand, any other key to exit: ");\n        scanf(" %c", &key);',
                "key = '1';",
                ["quit"],
            )
        ],
        "shuffled": [("    srand((unsigned)time(NULL));\n", "")],
        "deal": [('"CDHS"', '"CDHH"')],
        "shows-turn": [('printf("Deck sizes: P1=%d P2=%d\\n\\n", count[0], count[1]);', "")],
        "ranks": [("w = rankOf(a) > rankOf(b)", "w = rankOf(a) % 14 > rankOf(b) % 14")],
        "winnings": [("for (i = 0; i < potSize; i++)", "for (i = 1; i < potSize; i++)")],
        "war": [("down < 3", "down < 1")],
        "repeated-war": [('printf("Tie! 3', 'potSize = 2;\n        printf("Tie! 3')],
        "winner": [("count[0] > 0 ? 1 : 2", "count[0] > 0 ? 2 : 1")],
        "banner": [("i < 10", "i < 9")],
    },
}
