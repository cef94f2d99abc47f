"""Is the program waiting for input, working, or doing neither?"""

import os
import platform
from typing import Literal

Activity = Literal["reading", "working", "idle"]

READ_CALLS = {"x86_64": {0, 19}, "aarch64": {63, 65}}.get(platform.machine(), set())
TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")


def activity(pid: int) -> Activity:
    try:
        call = _read(f"/proc/{pid}/syscall").split()
        state = _stat(pid)[0]
    except OSError:
        return "working"
    if state != b"S" or call[0] == b"running":
        return "working"
    return "reading" if int(call[0]) in READ_CALLS and int(call[1], 16) == 0 else "idle"


def cpu_seconds(pid: int) -> float:
    try:
        fields = _stat(pid)
    except OSError:
        return 0.0
    return (int(fields[11]) + int(fields[12])) / TICKS_A_SECOND


def _stat(pid: int) -> list[bytes]:
    return _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 1024)
    finally:
        os.close(descriptor)
