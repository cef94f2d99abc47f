"""What a confined process and its descendants are doing and using: from /proc, or else from `ps`."""

import functools
import os
import subprocess
from typing import NamedTuple

TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")
PAGE_SIZE = os.sysconf("SC_PAGE_SIZE")
ASLEEP = frozenset("SITtZX")  # every other state is running, or soon will be


class Process(NamedTuple):
    pid: int
    state: str
    threads: int
    cpu_seconds: float  # with that of the children that it has waited for
    memory: int  # resident bytes


def has_proc() -> bool:
    return os.environ.get("CROUPIER_WAITING") != "markers" and _proc_lists("stat")


def family(leader: int, most: int = 1000) -> list[Process]:
    """The leader of a process group, first, and its descendants; a family that keeps growing is cut at `most`."""
    if not has_proc():
        return sorted(_group_from_ps(leader), key=lambda process: process.pid != leader)
    if not _proc_lists("children"):
        return sorted(_group_from_proc(leader), key=lambda process: process.pid != leader)
    found: list[Process] = []
    pending = [leader]
    while pending and len(found) < most:
        pid = pending.pop()
        if fields := stat_fields(pid):
            found.append(process := _from_stat(pid, fields))
            for thread in threads_of(process):
                pending += _children(pid, thread)
    return found


def is_alone(pid: int, parent: int) -> bool:
    """Whether it has one thread, no child and no sibling."""
    try:
        threads = os.stat(f"/proc/{pid}/task").st_nlink - 2
    except OSError:
        return False
    return threads == 1 and not _children(pid, pid) and _children(parent, parent) == [pid]


def _children(pid: int, thread: int) -> list[int]:
    return list(map(int, read_proc(f"{pid}/task/{thread}/children").split()))


def threads_of(process: Process) -> list[int]:
    try:
        return [process.pid] if process.threads == 1 else list(map(int, os.listdir(f"/proc/{process.pid}/task")))
    except OSError:
        return []


def thread_state(pid: int, thread: int) -> str:
    """A thread that has just gone counts as running, since it may have woken another."""
    fields = stat_fields(f"{pid}/task/{thread}")
    return fields[0].decode() if fields else "R"


def tasks_on_machine() -> int:
    """0 where that cannot be told."""
    fields = read_proc("loadavg").split()
    return int(fields[3].partition(b"/")[2]) if fields else 0


def stat_fields(task: int | str) -> list[bytes]:
    """The fields that follow the name, from the state on."""
    return read_proc(f"{task}/stat").rpartition(b")")[2].split()


def read_proc(name: str) -> bytes:
    """Empty where the process is gone, or the file is closed to us."""
    try:
        descriptor = os.open(f"/proc/{name}", os.O_RDONLY)
    except OSError:
        return b""
    try:
        return os.read(descriptor, 4096)
    except OSError:
        return b""
    finally:
        os.close(descriptor)


@functools.cache
def _proc_lists(name: str) -> bool:
    return os.path.exists(f"/proc/self/task/{os.getpid()}/{name}")


def _from_stat(pid: int, fields: list[bytes]) -> Process:
    ticks = sum(map(int, fields[11:15]))
    return Process(pid, fields[0].decode(), int(fields[17]), ticks / TICKS_A_SECOND, int(fields[21]) * PAGE_SIZE)


def _group_from_proc(group: int) -> list[Process]:
    members = (pid for pid in map(int, filter(str.isdigit, os.listdir("/proc"))) if in_group(pid, group))
    return [_from_stat(pid, fields) for pid in members if (fields := stat_fields(pid))]


def in_group(pid: int, group: int) -> bool:
    try:
        return os.getpgid(pid) == group
    except (OSError, OverflowError):
        return False


def _group_from_ps(group: int) -> list[Process]:
    columns = [word for name in ("pgid", "pid", "state", "time", "rss") for word in ("-o", f"{name}=")]
    table = subprocess.run(["ps", "-A", *columns], capture_output=True, text=True, check=False).stdout
    return [
        Process(int(pid), state[0], 1, _seconds(time), int(kilobytes) * 1024)
        for pgid, pid, state, time, kilobytes in (row for row in map(str.split, table.splitlines()) if len(row) == 5)
        if int(pgid) == group
    ]


def _seconds(clock: str) -> float:
    """From 1:02.50 on macOS, or 00:01:02 on Linux."""
    parts = clock.replace(",", ".").split(":")
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(parts)))
