"""Fifty as a beginner writes it: the starter's TODO lines, one after another."""

from textwrap import indent

HEADER = "# Name: Sam Sample\n# Date: 3 March 2030\n# Class and section: CS 101, section 2\n"
HEADER += "# Description: The dice game Fifty, for two players.\n"
BLANK_HEADER = "# Name:\n# Date:\n# Class and section:\n# Description:\n"
TOP = '''
import random


def roll_die():
    """Return a number from 1 to 6."""
    return random.randint(1, 6)


def main():
'''
BOTTOM = '\n\nif __name__ == "__main__":\n    main()\n'

# Each line, with the part of the work that adds it.
LINES = [
    ("starter", 'print("FIFTY")'),
    ("intro", 'print("Two players take turns to roll two dice, and the first to 50 points wins.")'),
    ("intro", 'print("Double 6 scores 25, double 3 wipes your score, and other doubles score 5.")'),
    ("loop", "scores = [0, 0]"),
    ("loop", "player = 0"),
    ("loop", ""),
    ("loop", "# One turn each time round."),
    ("loop", "while True:"),
    ("loop", '    answer = input(f"Player {player + 1}, type r to roll or q to quit: ")'),
    ("loop", '    if answer == "q":'),
    ("quit", '        print(f"Player {2 - player} wins!")'),
    ("loop", "        break"),
    ("dice", "    first, second = roll_die(), roll_die()"),
    ("dice", '    print(f"You rolled {first} and {second}.")'),
    ("doubles", "    # Only doubles score."),
    ("doubles", "    if first == second:"),
    ("doubles", "        scores[player] += 5"),
    ("sixes", "    if first == second == 6:"),
    ("sixes", "        scores[player] += 20"),
    ("threes", "    if first == second == 3:"),
    ("threes", "        scores[player] = 0"),
    ("scores", '    print(f"Player 1 has {scores[0]}, Player 2 has {scores[1]}.")'),
    ("target", "    if scores[player] >= 50:"),
    ("target", '        print(f"Congratulations, Player {player + 1} wins with {scores[player]} points!")'),
    ("target", "        break"),
    ("turns", "    player = 1 - player"),
    ("banner", ""),
    ("banner", "for _ in range(10):"),
    ("banner", '    print("*" * 20)'),
]


def fifty_with(parts):
    body = "".join(f"{line}\n" for part, line in LINES if part in ("starter", *parts))
    return (HEADER if "header" in parts else BLANK_HEADER) + TOP + indent(body, "    ") + BOTTOM
