"""Landlock: which files a process and all its descendants may open."""

import os
import stat
import struct
from collections.abc import Iterable

from .syscalls import call

EXECUTE, WRITE_FILE, READ_FILE, LIST = 1, 1 << 1, 1 << 2, 1 << 3
REMOVE_FOLDER, REMOVE_FILE, MAKE_FOLDER, MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
MOVE, TRUNCATE = 1 << 13, 1 << 14

READ = EXECUTE | READ_FILE | LIST
WRITE = READ | WRITE_FILE | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | MOVE | TRUNCATE
FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE

ABI_WITH_SCOPES = 6
SCOPES = 0b11  # abstract sockets and signals
ASK_VERSION = RULE_PATH_BENEATH = 1


def kernel_abi() -> int:
    """0 where there is no Landlock."""
    try:
        return call("landlock_create_ruleset", 0, 0, ASK_VERSION)
    except OSError:
        return 0


def make_ruleset(abi: int, grants: Iterable[tuple[str, int]]) -> int:
    """The descriptor of a ruleset that allows these rights beneath these paths, and nothing else."""
    handled = (1 << {1: 13, 2: 14}.get(abi, 15)) - 1
    attributes = struct.pack("QQQ", handled, 0, SCOPES if abi >= ABI_WITH_SCOPES else 0)
    ruleset = call("landlock_create_ruleset", attributes, len(attributes))
    try:
        for path, rights in grants:
            _allow(ruleset, path, rights & handled)
    except BaseException:
        os.close(ruleset)
        raise
    return ruleset


def enter(ruleset: int) -> None:
    call("landlock_restrict_self", ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= FILE_RIGHTS
        call("landlock_add_rule", ruleset, RULE_PATH_BENEATH, struct.pack("=Qi", rights, descriptor))
    finally:
        os.close(descriptor)
