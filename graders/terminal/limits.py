"""How much a submission may use. The grader watches these limits, so that it can say which one was passed."""

import resource
from collections.abc import Sequence
from pathlib import Path

from . import folders
from .processes import Process, tasks_on_machine

MB = 1 << 20
FILE_MB = 32
DISK_MB = 256
MOST_FILES = 10_000
MOST_TASKS = 64
CHECK_SECONDS = 0.025
FILE_TOO_LARGE = f"it wrote a file of more than {FILE_MB} MB"


def kernel_limits(memory_mb: int, own_user: bool) -> dict[int, int]:
    """What the kernel enforces between two of the grader's looks."""
    limits = {
        resource.RLIMIT_AS: 2 * memory_mb * MB,
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: 600,
        resource.RLIMIT_FSIZE: FILE_MB * MB,
        resource.RLIMIT_NOFILE: 256,
        resource.RLIMIT_STACK: 8 * MB,
    }
    if own_user:
        limits[resource.RLIMIT_NPROC] = 4 * MOST_TASKS
    elif running := tasks_on_machine():  # this limit counts all of a user's threads, so leave room for the others
        limits[resource.RLIMIT_NPROC] = running + 16 * MOST_TASKS
    return limits


def process_excess(family: Sequence[Process], memory_mb: int) -> str:
    """The limit that these processes have passed, in plain words; empty if none."""
    if sum(process.threads for process in family) > MOST_TASKS:
        return f"it started more than {MOST_TASKS} processes or threads"
    if sum(process.memory for process in family) > memory_mb * MB:
        return f"it used more than {memory_mb} MB of memory"
    return ""


def disk_excess(root: Path) -> str:
    size = 0
    for count, (_, status) in enumerate(folders.walk(root)):
        size += status.st_size
        if size > DISK_MB * MB:
            return f"it wrote more than {DISK_MB} MB of files"
        if count >= MOST_FILES:
            return f"it made more than {MOST_FILES:,} files"
    return ""
