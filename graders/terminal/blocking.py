"""What one sleeping thread is blocked on, read from /proc."""

import os
import re
import select
import struct
from collections.abc import Iterable
from typing import Literal

from .processes import read_proc
from .syscalls import NUMBERS

# polling: on the terminal, but about to give up.  hidden: /proc does not tell us.
Blocked = Literal["terminal", "polling", "timer", "other", "running", "hidden"]

NAMES = {number: name for name, number in NUMBERS.items()}
OWN_TERMINAL = os.makedev(5, 0)  # /dev/tty
PATIENT_SECONDS = 0.2  # a shorter time-out is a glance at the keyboard, with more to do afterwards
MOST_DESCRIPTORS = 256
EPOLL_ENTRY = re.compile(rb"tfd:\s*(\d+) events:\s*([0-9a-f]+)")
# For each call that waits on several descriptors: which argument holds its time-out, and the unit of that.
TIMEOUTS = {
    "poll": (2, "ms"),
    "ppoll": (2, "timespec"),
    "select": (4, "timeval"),
    "pselect6": (4, "timespec"),
    "epoll_wait": (3, "ms"),
    "epoll_pwait": (3, "ms"),
    "epoll_pwait2": (3, "timespec"),
}


def blocked_on(thread: int, terminal: int) -> Blocked:
    """`terminal` is its device number."""
    words = read_proc(f"{thread}/syscall").split()
    if not words or not NAMES:
        return "hidden"
    if words[0] == b"running":
        return "running"
    name = NAMES.get(int(words[0]), "")
    if name in ("read", "readv"):
        return "terminal" if _includes_terminal(thread, [int(words[1], 16)], terminal) else "other"
    if name in ("nanosleep", "clock_nanosleep") or (name == "futex" and int(words[4], 16)):
        return "timer"
    if name not in TIMEOUTS:
        return "other"
    arguments = [int(word, 16) for word in words[1:]]
    try:
        seconds = _timeout(thread, arguments[TIMEOUTS[name][0]], TIMEOUTS[name][1])
        if _includes_terminal(thread, _descriptors(thread, name, arguments), terminal):
            return "terminal" if seconds is None or seconds >= PATIENT_SECONDS else "polling"
    except (OSError, OverflowError, struct.error):
        return "hidden"
    return "other" if seconds is None else "timer"


def _includes_terminal(thread: int, descriptors: Iterable[int], terminal: int) -> bool:
    for descriptor in descriptors:
        try:
            if os.stat(f"/proc/{thread}/fd/{descriptor}").st_rdev in (terminal, OWN_TERMINAL):
                return True
        except OSError:
            continue
    return False


def _descriptors(thread: int, name: str, arguments: list[int]) -> list[int]:
    """Those that it waits to read."""
    if name.startswith("epoll"):
        entries = EPOLL_ENTRY.findall(read_proc(f"{thread}/fdinfo/{arguments[0]}"))
        return [int(descriptor) for descriptor, events in entries if int(events, 16) & select.POLLIN]
    if name.endswith("poll"):
        table = _memory(thread, arguments[0], 8 * min(arguments[1], MOST_DESCRIPTORS))
        return [descriptor for descriptor, events, _ in struct.iter_unpack("ihh", table) if events & select.POLLIN]
    count = min(arguments[0], MOST_DESCRIPTORS) if arguments[1] else 0
    bits = int.from_bytes(_memory(thread, arguments[1], (count + 7) // 8), "little")
    return [descriptor for descriptor in range(count) if bits >> descriptor & 1]


def _timeout(thread: int, argument: int, unit: str) -> float | None:
    if unit == "ms":
        return None if argument & 1 << 31 else (argument & 0xFFFFFFFF) / 1000
    if not argument:
        return None
    whole, part = struct.unpack("qq", _memory(thread, argument, 16))
    return float(whole + part / (1e9 if unit == "timespec" else 1e6))


def _memory(thread: int, address: int, size: int) -> bytes:
    with open(f"/proc/{thread}/mem", "rb", buffering=0) as memory:
        return os.pread(memory.fileno(), size, address)
