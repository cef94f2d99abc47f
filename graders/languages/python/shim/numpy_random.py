"""numpy's two kinds of generator, with the grader choosing what they draw.

Each method first runs the real one, which raises the real errors and gives the shape and type of the answer.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import grader
from .randomness import begin_draw, called_by_library, order, report_seed

Draws = dict[str, Callable[..., Any]]

np: Any = sys.modules["numpy"]


def _like(real: Any, values: Any) -> Any:
    if isinstance(real, np.ndarray):
        return np.array(values, dtype=real.dtype).reshape(real.shape)
    return type(real)(values[0])


def _integers(
    real: Any, low: Any, high: Any = None, size: Any = None, dtype: Any = None, endpoint: bool = False
) -> Any:
    low, high = (0, low) if high is None else (low, high)
    if np.ndim(low) == np.ndim(high) == 0:
        return _like(real, grader.integers(int(low), int(high) - (not endpoint), np.size(real)))
    bounds = zip(np.broadcast_to(low, real.shape).flat, np.broadcast_to(high, real.shape).flat, strict=True)
    return _like(real, [grader.integers(int(start), int(stop) - (not endpoint))[0] for start, stop in bounds])


def _fractions(real: Any, *_: Any, **__: Any) -> Any:
    return _like(real, grader.fractions(np.size(real)))


def _uniform(real: Any, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
    return low + _fractions(real) * (np.subtract(high, low) if np.ndim(real) else high - low)


def _choice(real: Any, a: Any, size: Any = None, replace: bool = True, p: Any = None, axis: int = 0, **_: Any) -> Any:
    items = np.arange(a) if np.ndim(a) == 0 else np.asarray(a)
    count, amount = items.shape[axis], 1 if size is None else int(np.prod(size))
    is_fair = p is None or len(set(p)) == 1
    if not replace and not is_fair:
        return real
    if not replace:
        indices = order(count, amount)
    elif is_fair:
        indices = grader.integers(0, count - 1, amount)
    else:
        indices = np.searchsorted(np.cumsum(p), grader.fractions(amount), side="right").clip(max=count - 1)
    chosen = items.take(indices[0] if size is None else np.array(indices, dtype=int).reshape(size), axis)
    return type(real)(chosen) if size is None and np.ndim(a) == 0 else chosen


def _permutation(real: Any, x: Any, axis: int = 0) -> Any:
    items = np.arange(x) if np.ndim(x) == 0 else np.asarray(x)
    return items.take(order(items.shape[axis], items.shape[axis]), axis)


def _shuffle(_self: Any, x: Any, axis: int = 0) -> None:
    begin_draw(_self)
    if isinstance(x, np.ndarray):
        x[...] = _permutation(None, x, axis)
        return
    items = list(x)
    for place, index in enumerate(order(len(x), len(x))):
        x[place] = items[index]


def _rigged_class(spare: Any, draws: Draws) -> Any:
    real_class = type(spare)

    def method(name: str) -> Callable[..., Any]:
        def draw(_self: Any, *args: Any, **kwargs: Any) -> Any:
            begin_draw(_self)
            return draws[name](getattr(spare, name)(*args, **kwargs), *args, **kwargs)

        return draw

    return type(real_class.__name__, (real_class,), {"shuffle": _shuffle, **{name: method(name) for name in draws}})


def rig(module: ModuleType) -> None:
    np.random = module  # its import is not over, and its generators look for it there
    shared: Draws = {"random": _fractions, "uniform": _uniform, "choice": _choice, "permutation": _permutation}
    legacy: Draws = {**shared, "randint": _integers, "rand": _fractions, "random_sample": _fractions}
    real_state, real_generator = module.RandomState, module.Generator
    state = _rigged_class(real_state(0), legacy)
    generator = _rigged_class(module.default_rng(0), {**shared, "integers": _integers})

    def start(self: Any, seed: Any = None) -> None:
        real_state.__init__(self, 0 if seed is None else seed)
        if not called_by_library():
            report_seed(self, seed, "fresh")

    def reseed(self: Any, seed: Any = None) -> None:
        real_state.seed(self, 0 if seed is None else seed)
        report_seed(self, seed, "again")

    def start_generator(self: Any, bit_generator: Any) -> None:
        real_generator.__init__(self, bit_generator)
        entropy = getattr(getattr(bit_generator, "_seed_seq", None), "entropy", None)
        # numpy fills a missing seed with 128 bits from the system.
        report_seed(self, None if isinstance(entropy, int) and entropy.bit_length() > 100 else entropy, "fresh")

    def default_rng(seed: Any = None) -> Any:
        if isinstance(seed, real_generator):
            return seed
        return generator(seed if isinstance(seed, module.BitGenerator) else module.PCG64(seed))

    state.__init__, state.seed, generator.__init__ = start, reseed, start_generator
    common = state.__new__(state)
    real_state.__init__(common, 0)
    vars(module).update(
        {name: getattr(common, name) for name in (*legacy, "shuffle", "seed", "random_integers")},
        sample=common.random_sample,
        ranf=common.random_sample,
        RandomState=state,
        Generator=generator,
        default_rng=default_rng,
    )
