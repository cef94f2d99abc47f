"""Ways to answer a program's calls for randomness."""

import math
import random
from collections.abc import Iterable, Sequence

from ..terminal.transcript import Draw, Luck, Request, SeenEnough

# Every modulus from 1 to 12 divides this, so a multiple of it leaves no remainder for any die's `%`.
COMMON_MULTIPLE = 27720
GOLDEN_RATIO = 0.6180339887
SIDES_AND_ENDS = 8


class SeededLuck:
    """Fair draws that repeat with the seed. Stops the program after `most` requests."""

    def __init__(self, seed: int, most: int | None = None) -> None:
        self._random = random.Random(seed)
        self._left = most

    def draw(self, request: Request) -> Sequence[float]:
        if self._left is not None:
            if self._left == 0:
                raise SeenEnough
            self._left -= 1
        if request.kind == "order":
            return self._random.sample(range(request.size), request.amount)
        if request.kind == "unit":
            return [self._random.random() for _ in range(request.amount)]
        return [self._random.randint(request.low, request.high) for _ in range(request.amount)]


class RecordedLuck:
    """The draws of an earlier run again, and then `afterwards`."""

    def __init__(self, draws: Iterable[Draw], afterwards: Luck) -> None:
        self._draws = iter(draws)
        self._afterwards = afterwards

    def draw(self, request: Request) -> Sequence[float]:
        recorded = next(self._draws, None)
        return recorded.values if recorded and recorded.request == request else self._afterwards.draw(request)


def throw_value(request: Request, throw: int, sides: int = 6) -> float:
    """The value that makes a die land on its side number `throw`, counted from 0, within the range asked for.

    A sound die shows `throw + 1`. Throws 6 and 7 reach the further sides of a die that has too many, and the very
    ends of a scaled range. Later throws are scattered over the range. A raw value suits `% 6` and scaling alike.
    """
    if request.kind != "unit" and request.size < 1000:
        return request.low + throw % request.size
    if throw < sides + 2:
        fraction = (throw + 0.55) / sides if throw < sides else (0.001, 0.999)[throw - sides]
    else:
        fraction = throw * GOLDEN_RATIO % 1
    if request.kind == "unit":
        return fraction
    value = int(fraction * request.size)
    step = COMMON_MULTIPLE if request.size > 100 * COMMON_MULTIPLE else 420 if request.size > 30_000 else 6
    step = math.lcm(step, sides)
    return min(request.low + value - value % step + throw, request.high)
