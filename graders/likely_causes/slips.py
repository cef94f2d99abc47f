"""What the finders give back."""

from typing import Literal, NamedTuple

# What a slip can spoil: the reading of the player's keys, the game's numbers, the dice, or anything.
Harm = Literal["keys", "numbers", "dice", "anything"]


class Slip(NamedTuple):
    file: str
    line: int  # from 1
    advice: str
    harm: Harm


def harm_of_test(code: str) -> Harm:
    """A condition that holds text is about what the player typed."""
    return "keys" if "'" in code or '"' in code else "numbers"
