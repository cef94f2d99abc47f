"""Giving up root."""

import ctypes
import os
import secrets
import stat
import struct
from collections.abc import Iterable
from pathlib import Path

from .syscalls import NUMBERS, call

# Ids that systems leave unused. A container may map only the smaller ones.
SPARE_IDS = (range(0x7000_0000, 0x7FFE_0000), range(60_600, 65_500))
CAP_DAC_READ_SEARCH = 2
READ_ANYTHING = 1 << CAP_DAC_READ_SEARCH
CHANGE_USER = 1 << 0 | 1 << 1 | 1 << 5 | 1 << 6 | 1 << 7  # CHOWN, DAC_OVERRIDE, KILL, SETGID, SETUID
SET_SECUREBITS = 1 << 8
CAPABILITY_HEADER = struct.pack("Ii", 0x20080522, 0)
PR_SET_SECUREBITS, NO_SETUID_FIXUP = 28, 1 << 2
PR_SET_NO_NEW_PRIVS = 38
PR_CAP_AMBIENT, RAISE = 47, 2


def spare_user() -> int | None:
    """An id for one sandbox, as its user and its group. None unless we are root and may change user."""
    if os.geteuid() != 0 or not _holds(CHANGE_USER):
        return None
    spare = next((ids for ids in SPARE_IDS if _mapped(ids, "uid_map") and _mapped(ids, "gid_map")), None)
    return secrets.choice(spare) if spare else None


def can_lend_reading() -> bool:
    return _holds(READ_ANYTHING | SET_SECUREBITS)


def first_private(paths: Iterable[Path]) -> Path | None:
    """A folder or file on the way to one of these that other users cannot enter or read."""
    for path in filter(os.path.exists, paths):
        for part, needed in ((path, stat.S_IROTH), *((parent, stat.S_IXOTH) for parent in path.parents)):
            if not part.stat().st_mode & needed:
                return part
    return None


def out_of_reach(paths: Iterable[Path], tool: Path, user: int) -> Path | None:
    """What would stop this user from running the tool, even with all that we can lend."""
    status = tool.stat()
    if status.st_uid != user and not status.st_mode & stat.S_IXOTH:
        return tool
    return None if can_lend_reading() else first_private(paths)


def drop(user: int | None, lend_reading: bool) -> None:
    """Become this user, if any, and give up every capability for good; reading past file modes stays if lent."""
    if lend_reading:
        call("prctl", PR_SET_SECUREBITS, NO_SETUID_FIXUP)  # or else setuid() and access() would drop the loan
    if user is not None:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    if NUMBERS:
        kept = READ_ANYTHING if lend_reading else 0
        call("capset", CAPABILITY_HEADER, struct.pack("6I", kept, kept, kept, 0, 0, 0))
        call("prctl", PR_SET_NO_NEW_PRIVS, 1)
    if lend_reading:
        call("prctl", PR_CAP_AMBIENT, RAISE, CAP_DAC_READ_SEARCH)


def _holds(capabilities: int) -> bool:
    sets = ctypes.create_string_buffer(24)
    try:
        call("capget", CAPABILITY_HEADER, sets)
    except OSError:
        return False
    return bool(struct.unpack_from("I", sets)[0] & capabilities == capabilities)


def _mapped(ids: range, name: str) -> bool:
    try:
        rows = [[int(word) for word in line.split()] for line in Path("/proc/self", name).read_text().splitlines()]
    except FileNotFoundError:  # a kernel without user namespaces
        return True
    return any(first <= ids.start and ids.stop <= first + count for first, _, count in rows)
