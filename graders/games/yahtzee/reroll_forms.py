"""The ways in which programs ask which dice to reroll, and what to type in each."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...reading.numbers import DIE_FACES
from .rules import POSITIONS, Hand

ONE_LINE = ("{} {}", "{},{}", "{}{}", "[{} {}]", "{}, {}")
ONE_A_PROMPT, DIE_BY_DIE = "one a prompt", "die by die"
ONE_A_ROUND = "one a round"  # of a menu, or of the question "another?"
MASK = "mask "  # a yes or a no for each die, on one line
SPELLINGS = (*ONE_LINE, ONE_A_PROMPT, DIE_BY_DIE, *(MASK + spelling for spelling in ONE_LINE), ONE_A_ROUND)

Naming = Literal["position", "face", "index", "letter"]  # an index counts from 0


def on_one_line(spelling: str, items: Sequence[str]) -> str:
    start, gap, end = spelling.split("{}")
    return start + gap.join(items) + end


class Form(NamedTuple):
    spelling: str
    passed: int = 0  # prompts that come first
    gate: tuple[str, ...] = ()  # the answer to "reroll?"
    counted: bool = False  # "how many dice?" is asked
    yes: str = "1"  # also leads to the next round
    no: str = "0"  # also ends a list of one die a prompt or a round
    keeps: bool = False  # the dice that are named stay, and the others are rolled
    naming: Naming = "position"
    command: str = ""  # that starts the line, as in "roll 1 2 4"
    tail: tuple[str, ...] = ()  # that sets the dice rolling, once they are named
    held: tuple[int, ...] = ()  # the dice that are still kept from before, so that naming one lets it go

    @property
    def lists_dice(self) -> bool:
        return self.spelling in (*ONE_LINE, ONE_A_PROMPT, ONE_A_ROUND)

    def keys(
        self, positions: Sequence[int], hand: Hand = POSITIONS, among: Sequence[int] = POSITIONS
    ) -> tuple[str, ...]:
        """What rerolls the dice at these positions. A face is written as a die, to tell it from the other keys."""
        named = [each for each in among if (each in positions) == (each in self.held)] if self.keeps else positions
        start = (*self.gate, *([str(len(named))] if self.counted else []))
        names = [self._name(position, hand) for position in named]
        answers = [self.yes if position in named else self.no for position in among]
        if self.spelling == ONE_A_PROMPT:
            return (*start, *names, *([] if self.counted else [self.no]))
        if self.spelling == ONE_A_ROUND:  # the last die first, in case the others are then numbered anew
            rounds = [key for name in reversed(names) for key in (self.yes, name)]
            return (*start, *rounds[1:], self.no) if names else (self.no,)
        if self.spelling == DIE_BY_DIE:
            return (*start, *answers)
        line = on_one_line(self.spelling.removeprefix(MASK), names if self.lists_dice else answers)
        return (*start, self.command + line, *self.tail)

    def can_name(self, positions: Sequence[int], hand: Hand) -> bool:
        """No key is known for keeping nothing, and a face may mean every die that shows it."""
        others = [die for position, die in zip(POSITIONS, hand, strict=True) if position not in positions]
        if self.naming == "face" and any(hand[position - 1] in others for position in positions):
            return False
        return bool(others) or not (self.keeps and self.lists_dice)

    def _name(self, position: int, hand: Hand) -> str:
        if self.naming == "face":
            return DIE_FACES[hand[position - 1] - 1]
        return "abcde"[position - 1] if self.naming == "letter" else str(position - (self.naming == "index"))


def as_typed(keys: Sequence[str], higher: int) -> tuple[str, ...]:
    """With digits for the faces, in a game whose every die is so much higher."""
    digits = {ord(die): str(face + higher) for face, die in enumerate(DIE_FACES, 1)}
    return tuple(key.translate(digits) for key in keys)
