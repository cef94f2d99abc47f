"""A seccomp filter for what Landlock leaves open: sockets, other processes, file attributes, shared kernel objects."""

import ctypes
import errno
import functools
import os
import signal
import struct
from collections.abc import Iterator

from .syscalls import MACHINE, call, numbers_on

LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER_AT, ARCHITECTURE_AT, ARGUMENTS_AT = 0, 4, 16
ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
KILL, ALLOW, PRETEND = 0x80000000, 0x7FFF0000, 0x00050000  # to pretend is to fail with error number 0
REFUSE, UNKNOWN = PRETEND | errno.EPERM, PRETEND | errno.ENOSYS
PR_SET_SECCOMP, FILTER_MODE = 22, 2

# fmt: off
REFUSED = (
    "socket", "connect", "bind",
    "ptrace", "process_vm_readv", "process_vm_writev", "kcmp", "perf_event_open", "migrate_pages", "move_pages",
    "setpriority", "ioprio_set", "sched_setattr", "sched_setparam", "sched_setscheduler",
    "mount", "umount2", "pivot_root", "chroot", "unshare", "setns", "bpf", "userfaultfd", "syslog",
    "add_key", "keyctl", "request_key", "memfd_create", "mq_open", "mq_unlink",
    "msgctl", "msgget", "msgrcv", "msgsnd", "semctl", "semget", "semop", "semtimedop", "shmat", "shmctl", "shmget",
    "open_by_handle_at", "inotify_add_watch", "fanotify_init", "truncate", "link", "linkat", "symlink", "symlinkat",
    "chown", "fchown", "fchownat", "lchown",
    "setxattr", "fsetxattr", "lsetxattr", "removexattr", "fremovexattr", "lremovexattr",
)
# Copying a file or starting a daemon goes on working, but changes no attribute and leaves no process group.
PRETENDED = (
    "chmod", "fchmod", "fchmodat", "utime", "utimes", "utimensat", "futimesat", "setsid", "setpgid", "sched_setaffinity"
)
# fmt: on
SIGNAL_ARGUMENT = {"kill": 1, "tkill": 1, "tgkill": 2, "rt_sigqueueinfo": 1, "rt_tgsigqueueinfo": 2}
# Calls from Linux 5.1 on (io_uring, clone3, openat2, and any yet to come) seem absent, so libraries use older ones.
FIRST_RECENT_CALL = "pidfd_send_signal"
RECENT_AND_HARMLESS = ("close_range", "faccessat2", "epoll_pwait2")

WHOLE = 0xFFFFFFFF
NEW_NAMESPACE_OR_PARENT = 0x7E028000
SOCKET_TYPE, STREAM = 0xF, 1
F_SETOWN, F_SETOWN_EX, F_SETLEASE = 8, 15, 1024
TIOCSTI, TIOCSETD, TIOCEXCL = 0x5412, 0x5423, 0x540C
IOCTL_FAMILY, TERMINAL_FAMILY = 0xFF00, 0x5400


def available() -> bool:
    try:
        call("prctl", PR_SET_SECCOMP, FILTER_MODE, 0)
    except OSError as error:
        return error.errno == errno.EFAULT  # it got as far as looking for our filter
    return False


def enter(instructions: bytes) -> None:
    buffer = ctypes.create_string_buffer(instructions)
    call("prctl", PR_SET_SECCOMP, FILTER_MODE, struct.pack("HP", len(instructions) // 8, ctypes.addressof(buffer)))


@functools.cache
def make_filter(*, allow_signals: bool, machine: str = MACHINE) -> bytes:
    numbers = numbers_on(machine)
    code = [_op(LOAD, ARCHITECTURE_AT), _op(IF_EQUAL, ARCHITECTURES[machine], 1, 0), _op(RETURN, KILL)]
    code.append(_op(LOAD, NUMBER_AT))
    for name, cases, otherwise in _rules(allow_signals):
        if name in numbers:
            body = cases + _op(RETURN, otherwise)
            code += [_op(IF_EQUAL, numbers[name], 0, len(body) // 8), body]
    code += [_op(IF_AT_LEAST, numbers[FIRST_RECENT_CALL], 0, 1), _op(RETURN, UNKNOWN), _op(RETURN, ALLOW)]
    return b"".join(code)


def _rules(allow_signals: bool) -> Iterator[tuple[str, bytes, int]]:
    """A call's name, the cases that its arguments settle, and the action for the rest."""
    for names, action in ((REFUSED, REFUSE), (PRETENDED, PRETEND), (RECENT_AND_HARMLESS, ALLOW)):
        yield from ((name, b"", action) for name in names)
    yield "fallocate", b"", PRETEND | errno.EOPNOTSUPP  # it can pass the limit on file size
    yield "socketpair", _when(1, STREAM, ALLOW, SOCKET_TYPE), REFUSE  # asyncio needs one; datagrams could leave
    yield "clone", _when(0, 0, ALLOW, NEW_NAMESPACE_OR_PARENT), REFUSE
    yield "prlimit64", _when(0, 0, ALLOW), REFUSE
    yield "fcntl", b"".join(_when(1, order, REFUSE) for order in (F_SETOWN, F_SETOWN_EX, F_SETLEASE)), ALLOW
    tampering = b"".join(_when(1, order, REFUSE) for order in (TIOCSTI, TIOCSETD, TIOCEXCL))
    yield "ioctl", tampering + _when(1, TERMINAL_FAMILY, ALLOW, IOCTL_FAMILY), PRETEND | errno.ENOTTY
    # Before its third version, Landlock lets a file be emptied by opening it with O_TRUNC but not for writing.
    mask = os.O_TRUNC | os.O_ACCMODE
    for name, flags in (("open", 1), ("openat", 2)):
        yield name, _when(flags, os.O_TRUNC, REFUSE, mask) + _when(flags, mask, REFUSE, mask), ALLOW
    if not allow_signals:
        for name, argument in SIGNAL_ARGUMENT.items():
            yield name, _when(argument, signal.SIGABRT, KILL), REFUSE  # abort() must still end its caller


def _when(argument: int, value: int, action: int, mask: int = WHOLE) -> bytes:
    load = _op(LOAD, ARGUMENTS_AT + 8 * argument)
    return load + _op(AND, mask) + _op(IF_EQUAL, value, 0, 1) + _op(RETURN, action)


def _op(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)
