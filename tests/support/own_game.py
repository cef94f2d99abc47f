"""The game that the manual works through, and a student's program of it."""

import re

from support.classes import write_folder
from support.course import ROOT

MANUAL = (ROOT / "manuals" / "own-game.md").read_text(encoding="utf-8")
RULES = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
LOW_SUMMIT = ("top: int = 20", "top: int = 8")  # the same rules, in far fewer steps of grading
SOLUTION = """\
import random

steps = [0, 0]
up = 0
while True:
    input(f"Player {up + 1}, hit Enter to throw: ")
    face = random.randint(1, 6)
    print("The die shows", face)
    steps[up] = 0 if face == 1 else steps[up] + face
    print("Player 1 is on step", steps[0], "and Player 2 is on step", steps[1])
    if steps[up] >= 8:
        print(f"Player {up + 1} wins!")
        break
    up = 1 - up
"""
NEVER_SLIPS = SOLUTION.replace("0 if face == 1 else ", "")


def climb_in(parent, *edits):
    """A folder that holds only the rules, with each (old, new) edit made in its one place."""
    rules = RULES
    for old, new in edits:
        assert rules.count(old) == 1, old
        rules = rules.replace(old, new)
    return write_folder(parent / "climb", {"rules.py": rules})
