"""Hands a program the dice of a staged game, however it draws them."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from ...engine.dice import FEWEST_SIDES
from ...engine.luck import throw_value
from ...terminal.transcript import Request, SeenEnough

Throws = tuple[int, int]

MOST_DRAWS_A_ROLL = 1000
# No two neighbours are alike, and the first die and the first pair are the highest, so a roll-off goes to player 1.
NEVER_DOUBLE = (4, 3, 1, 2, 3, 1, 4, 2)


class Pacing(NamedTuple):
    """Which draws make up a roll."""

    skip: int = 0  # dice drawn before the game, as to pick who starts
    stride: int | None = 2  # dice drawn for each roll; None for all that follow one input
    late: bool = False  # a roll is drawn before its prompt, and shown after it


def dice_in(request: Request) -> int:
    """How many dice a request may be. A choice among two or three, such as a coin, is none."""
    if request.kind == "unit":
        return request.amount
    if request.size < FEWEST_SIDES:
        return 0
    return 1 if request.kind == "order" and request.amount > 2 else request.amount


def values_for(request: Request, throws: Sequence[int]) -> Sequence[float]:
    if request.kind == "order":
        first = [throw % request.size for throw in throws]
        turned = [(sum(first[:1]) + place) % request.size for place in range(request.size)]
        return list(dict.fromkeys(first + turned))[: request.amount]
    return [throw_value(request, throw) for throw in throws] or [request.low] * request.amount


class NoDoubles:
    """Plain rolls for as long as a search for the keys needs them."""

    def __init__(self, most: int = 600) -> None:
        self._throws = cycle(NEVER_DOUBLE)
        self._left = most

    def draw(self, request: Request) -> Sequence[float]:
        self._left -= 1
        if self._left < 0:
            raise SeenEnough
        return values_for(request, [next(self._throws) for _ in range(dice_in(request))])


class DiceFeed:
    """A roll's two throws are repeated for as long as the roll draws, so an animation ends on the staged dice."""

    def __init__(self, script: Iterable[Throws], pacing: Pacing) -> None:
        self.first_draws: list[int] = []  # for each roll so far, the index of its first draw
        self._script = iter(script)
        self._pacing = pacing
        self._prelude = cycle(NEVER_DOUBLE)
        self._to_skip = pacing.skip
        self._roll: Throws | None = None
        self._taken = self._draws = 0

    def note_input(self) -> None:
        if self._pacing.stride is None:
            self._roll = None

    def draw(self, request: Request) -> Sequence[float]:
        values = values_for(request, [self._next_throw() for _ in range(dice_in(request))])
        self._draws += 1
        return values

    def _next_throw(self) -> int:
        if self._to_skip:
            self._to_skip -= 1
            return next(self._prelude)
        if self._roll is None or self._taken == self._pacing.stride:
            self._roll, self._taken = next(self._script, None), 0
            if self._roll is None:
                raise SeenEnough
            self.first_draws.append(self._draws)
        self._taken += 1
        if self._taken > MOST_DRAWS_A_ROLL:
            raise SeenEnough
        return self._roll[(self._taken - 1) % 2]
