"""Chosen dice for a program's calls for randomness."""

from collections.abc import Iterable, Sequence

from ...engine.dice import FACES, FEWEST_SIDES
from ...engine.luck import COMMON_MULTIPLE, SeededLuck, throw_value
from ...terminal.transcript import Draw, Request, SeenEnough
from .rules import BOXES, DICE

Throws = tuple[int, ...]  # sides of a die, counted from 0

MOST_DRAWS_A_LOAD = 1500


def dice_in(request: Request) -> int:
    """How many dice this call may be for."""
    if request.kind == "order":  # one die taken from the shuffled faces
        return int(request.size == len(FACES) and request.amount in (1, request.size))
    return request.amount if request.kind != "int" or request.size >= FEWEST_SIDES else 0


def dice_drawn(draws: Iterable[Draw]) -> int:
    return sum(dice_in(draw.request) for draw in draws)


def last_hand_start(draws: Sequence[Draw]) -> int:
    """The index of the draw with which the last five dice begin."""
    left = DICE
    for index in reversed(range(len(draws))):
        left -= dice_in(draws[index].request)
        if left <= 0:
            return index
    return 0


class LoadedDice:
    """Deals the loaded throws round and round.

    Any five draws in a row then give the same dice, whatever a program draws before them for an animation.
    `lead_in` holds the draws that come before the first roll, and `stride` is the number of draws that one die takes.
    """

    def __init__(self, throws: Throws, lead_in: Sequence[Draw] = (), stride: int = 1) -> None:
        self._lead_in = list(reversed(lead_in))
        self._stride = stride
        self._others = SeededLuck(0)
        self.load(throws)

    def load(self, throws: Throws) -> None:
        self._throws = throws
        self._dealt = 0

    def draw(self, request: Request) -> Sequence[float]:
        if self._lead_in and (recorded := self._lead_in.pop()).request == request:
            return recorded.values
        if not dice_in(request):
            return self._others.draw(request)
        if self._dealt > MOST_DRAWS_A_LOAD:  # it waits for a face that this load does not hold
            raise SeenEnough
        if request.kind == "order":
            first = self._next_throw()
            return [(first + index) % request.size for index in range(request.amount)]
        # A computer player may draw until it hits an open box. This leaves a die as it is, and moves `% 13` on.
        is_stuck = self._dealt > MOST_DRAWS_A_LOAD // 2 and request.kind == "int" and request.size > COMMON_MULTIPLE**2
        shift = COMMON_MULTIPLE * (self._dealt % len(BOXES)) * is_stuck
        return [throw_value(request, self._next_throw()) + shift for _ in range(request.amount)]

    def _next_throw(self) -> int:
        self._dealt += 1
        return self._throws[(self._dealt - 1) // self._stride % len(self._throws)]
