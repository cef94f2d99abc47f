"""A clock that repeats from run to run, never sleeps, and hurries when it is watched."""

import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

EPOCH = 1_700_000_000
POLL_SECONDS = 0.001
MOST_POLLS_COUNTED = 100

_now = float(EPOCH)
_polls = 0


def start(seconds_ahead: int) -> None:
    global _now
    _now = EPOCH + seconds_ahead + (seconds_ahead * 0.618034 + 0.25) % 1  # a seed may use the fraction alone


def now() -> float:
    global _now, _polls
    _polls = min(_polls + 1, MOST_POLLS_COUNTED)
    _now += _polls * POLL_SECONDS
    return _now


def sleep(seconds: float, /) -> None:
    global _now
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _now += seconds


def note_input() -> None:
    global _polls
    _polls = 0
    sleep(1)


def install() -> None:
    def uptime() -> float:
        return now() - EPOCH + 1000

    def at_now(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: convert(now() if seconds is None else seconds)

    def in_nanoseconds(read: Callable[[], float]) -> Callable[[], int]:
        return lambda: int(read() * 1e9)

    strftime = time.strftime
    clocks = {"time": now, "monotonic": uptime, "perf_counter": uptime, "process_time": uptime}
    vars(time).update(
        {f"{name}_ns": in_nanoseconds(read) for name, read in clocks.items()},
        **clocks,
        **{name: at_now(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")},
        strftime=lambda layout, moment=None: strftime(layout, moment or time.localtime()),
        sleep=sleep,
    )


def rig_datetime(module: ModuleType) -> None:
    real: Any = module.datetime

    class datetime(real):  # type: ignore[misc]
        @classmethod
        def now(cls, tz: object = None) -> Any:
            return cls.fromtimestamp(now(), tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now(module.timezone.utc).replace(tzinfo=None)

    datetime.__module__, datetime.__qualname__ = "datetime", "datetime"
    vars(module)["datetime"] = datetime


def rig_asyncio(module: ModuleType) -> None:
    real = module.sleep

    async def skip(delay: float, result: object = None) -> object:
        sleep(max(delay, 0))
        return await real(0, result)

    vars(module)["sleep"] = skip
