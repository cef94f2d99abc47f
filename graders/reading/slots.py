"""Each number on a screen, with a key for its place, so that one place can be followed from screen to screen."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from .numbers import TOKEN, Number, Style, number_of
from .pips import drawn_dice
from .words import PLAYER, is_unspaced

ENDS_IN_PLAYER = re.compile(rf"(?P<before>.*?)(?:{PLAYER})")
BAR_OF_LETTERS = re.compile(r"^(.)\1\1$|(.)\2\2\2")
DRAWN_DIE = "<drawn die>"


class Slot(NamedTuple):
    shape: str  # of its line
    occurrence: int  # of that shape on the screen
    position: int  # among the numbers of the line

    @property
    def start(self) -> str:
        """The words before the line's first number."""
        return self.shape.partition("#")[0]

    @property
    def closing_label(self) -> str:
        """The two words before the number, if it ends its line."""
        *before, last = self.shape.split()
        is_last = last == "#" and self.position == sum(part == "#" or part.isdigit() for part in before)
        return " ".join(before[-2:]) if is_last and "#" not in before[-2:] else ""


class Shown(NamedTuple):
    slot: Slot
    value: int
    offset: int
    style: Style


@lru_cache(maxsize=4096)
def read_line(line: str) -> tuple[str, tuple[Number, ...]]:
    """The line's shape and its numbers.

    A shape is the line's words in lower case with `#` for each number, without the padding, rulers and bars that
    change with a number's size. A player's number, as in "Player 2", stays in the shape.
    """
    parts: list[str] = []
    numbers = []
    after_player = -1
    for token in TOKEN.finditer(line):
        if number := number_of(token):
            numbers.append(number)
            is_label = 0 <= after_player >= token.start() - 1 and 1 <= number.value <= 4
            parts.append(str(number.value) if is_label else "#")
        elif not BAR_OF_LETTERS.search(word := token[0].lower()):
            parts.append(word)
            after_player = token.end() if _is_player_word(word) else -1
    return " ".join(parts), tuple(numbers)


def _is_player_word(word: str) -> bool:
    found = ENDS_IN_PLAYER.fullmatch(word)
    return found is not None and (not found["before"] or is_unspaced(found["before"][-1]))


def shape_of(line: str) -> str:
    return read_line(line)[0]


def read_slots(text: str) -> list[Shown]:
    """The numbers of a screen in reading order, dice drawn with pips among them."""
    shown = []
    seen: Counter[str] = Counter()
    offset = 0
    for line in text.split("\n"):
        shape, numbers = read_line(line)
        if numbers:
            occurrence = seen[shape]
            seen[shape] += 1
            for position, number in enumerate(numbers):
                shown.append(
                    Shown(Slot(shape, occurrence, position), number.value, offset + number.start, number.style)
                )
        offset += len(line) + 1
    if dice := drawn_dice(text):
        shown += [Shown(Slot(DRAWN_DIE, 0, place), die.value, die.offset, "face") for place, die in enumerate(dice)]
        shown.sort(key=lambda each: each.offset)
    return shown
