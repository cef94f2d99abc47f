"""The `random` module, with the grader choosing what it draws. `secrets` is built on it.

Each method first runs the real one on a spare generator, so that bad arguments raise the real error.
"""

import random
import sys
from bisect import bisect
from collections.abc import Callable, MutableSequence, Sequence
from itertools import accumulate
from typing import Any

from . import grader

STUDENT_FACING = ("random", "secrets")
WIDEST_DRAW = 64  # bits; wider numbers are seeds and tokens, never dice

# The same code as random.Random, out of reach of the patches below.
Real: Any = type("Real", random.Random.__bases__, {k: v for k, v in vars(random.Random).items() if k != "__dict__"})
_bits: Any = random.Random.__bases__[0]
_spare = Real.__new__(Real)
_bits.seed(_spare, 0)
_real_seed = random.Random.seed


def called_by_library() -> bool:
    """Libraries draw too, for temporary names and the like, and those draws are no dice."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") in STUDENT_FACING:
        frame = frame.f_back
    return not grader.playing or frame.f_code.co_filename.startswith(_library_folders)


def report_seed(generator: Any, value: object, unseeded: str) -> None:
    generator._seeding = unseeded if value is None else f"value {value!r}"
    grader.tell(f"seed {generator._seeding}")


def begin_draw(generator: object) -> None:
    grader.seeding = getattr(generator, "_seeding", "fresh")


def _init(self: Any, x: Any = None) -> None:
    _real_seed(self, 0 if x is None else x)
    if not called_by_library():
        report_seed(self, None if isinstance(self, random.SystemRandom) else x, "fresh")


def _seed(self: Any, a: Any = None, version: int = 2) -> None:
    if not called_by_library():
        report_seed(self, a, "again")
    # Until Python 3.11 any hashable was a seed, and `seed(datetime.now())` was common advice.
    _real_seed(self, a if isinstance(a, int | float | str | bytes | bytearray) else hash(a), version)


def _random() -> float:
    return grader.fractions()[0]


def _getrandbits(k: int) -> int:
    real: int = _spare.getrandbits(k)
    return grader.raw(2**k - 1) if 0 < k <= WIDEST_DRAW else real


def _randbelow(n: int) -> int:
    return grader.integers(0, n - 1)[0] if n.bit_length() <= WIDEST_DRAW else int(_spare.randrange(n))


def _randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    _spare.randrange(start, stop, step)
    values = range(int(start)) if stop is None else range(int(start), int(stop), int(step))
    if values.step == 1 and values.stop.bit_length() <= WIDEST_DRAW:
        return grader.integers(values.start, values.stop - 1)[0]
    return values[_randbelow((values[-1] - values[0]) // values.step + 1)]


def _randint(a: int, b: int) -> int:
    _spare.randint(a, b)
    return _randrange(a, b + 1)


def _choice(seq: Sequence[Any]) -> Any:
    if not len(seq):
        _spare.choice(seq)
    return seq[_randbelow(len(seq))]


def _choices(population: Sequence[Any], weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
    weights = list(weights) if hasattr(weights, "__iter__") else weights
    _spare.choices(population, weights, cum_weights=cum_weights, k=k)
    if cum_weights is None and (weights is None or len(set(weights)) == 1):
        return [population[index] for index in grader.integers(0, len(population) - 1, k)]
    totals = list(accumulate(weights)) if cum_weights is None else cum_weights
    return [population[bisect(totals, part * totals[-1], 0, len(population) - 1)] for part in grader.fractions(k)]


def _shuffle(x: MutableSequence[Any]) -> None:
    items = [x[index] for index in range(len(x))]
    for place, index in enumerate(order(len(items), len(items)) if len(items) > 1 else []):
        x[place] = items[index]


def _sample(population: Any, k: int, *, counts: Any = None) -> list[Any]:
    if isinstance(population, set | frozenset):  # allowed until Python 3.11
        population = tuple(population)
    counts = None if counts is None else list(counts)
    _spare.sample(population, k, counts=counts)
    if counts is not None:
        population = [item for item, count in zip(population, counts, strict=True) for _ in range(count)]
    return [population[index] for index in order(len(population), k)]


def order(size: int, amount: int) -> list[int]:
    if size > grader.MOST_VALUES_A_REQUEST:
        return list(_spare.sample(range(size), amount))
    return grader.order(size, amount)


def _method(name: str, rigged: Callable[..., Any]) -> Callable[..., Any]:
    def method(_self: object, /, *args: Any, **kwargs: Any) -> Any:
        begin_draw(_self)
        return (getattr(_spare, name) if called_by_library() else rigged)(*args, **kwargs)

    method.__name__ = name
    rigged.__qualname__ = f"Random.{name}"
    return method


_library_folders: tuple[str, ...] = ()


def install() -> None:
    global _library_folders
    _library_folders = tuple(sys.path)
    draws = (_random, _getrandbits, _randrange, _randint, _choice, _choices, _shuffle, _sample)
    methods: dict[str, Any] = {draw.__name__[1:]: _method(draw.__name__[1:], draw) for draw in draws}
    methods["_randbelow"] = _method("_randbelow", _randbelow)
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
    for name, method in {"__init__": _init, "seed": _seed}.items():
        setattr(random.Random, name, method)
    shared = vars(random)["_inst"]
    vars(random).update({name: getattr(shared, name) for name in (*methods, "seed") if name in random.__all__})
