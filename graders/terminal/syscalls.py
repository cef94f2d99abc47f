"""Linux system calls that Python does not wrap, and their numbers on x86-64 and arm64."""

import ctypes
import os
import sys

MACHINES = ("x86_64", "aarch64")
MACHINE = os.uname().machine if sys.platform == "linux" and sys.maxsize > 2**32 else ""

# fmt: off
TABLE: dict[str, tuple[int, int | None]] = {
    "add_key": (248, 217), "bind": (49, 200), "bpf": (321, 280), "capget": (125, 90), "capset": (126, 91),
    "chmod": (90, None), "chown": (92, None), "chroot": (161, 51), "clock_nanosleep": (230, 115), "clone": (56, 220),
    "close_range": (436, 436), "connect": (42, 203), "epoll_pwait": (281, 22), "epoll_pwait2": (441, 441),
    "epoll_wait": (232, None), "faccessat2": (439, 439), "fallocate": (285, 47), "fanotify_init": (300, 262),
    "fchmod": (91, 52), "fchmodat": (268, 53), "fchown": (93, 55), "fchownat": (260, 54), "fcntl": (72, 25),
    "fremovexattr": (199, 16), "fsetxattr": (190, 7), "futex": (202, 98), "futimesat": (261, None),
    "inotify_add_watch": (254, 27), "ioctl": (16, 29), "ioprio_set": (251, 30), "kcmp": (312, 272),
    "keyctl": (250, 219), "kill": (62, 129), "landlock_add_rule": (445, 445), "landlock_create_ruleset": (444, 444),
    "landlock_restrict_self": (446, 446), "lchown": (94, None), "link": (86, None), "linkat": (265, 37),
    "lremovexattr": (198, 15), "lsetxattr": (189, 6), "memfd_create": (319, 279), "migrate_pages": (256, 238),
    "mount": (165, 40), "move_pages": (279, 239), "mq_open": (240, 180), "mq_unlink": (241, 181), "msgctl": (71, 187),
    "msgget": (68, 186), "msgrcv": (70, 188), "msgsnd": (69, 189), "nanosleep": (35, 101), "open": (2, None),
    "open_by_handle_at": (304, 265), "openat": (257, 56), "perf_event_open": (298, 241), "personality": (135, 92),
    "pidfd_send_signal": (424, 424), "pivot_root": (155, 41), "poll": (7, None), "ppoll": (271, 73),
    "prctl": (157, 167), "prlimit64": (302, 261), "process_vm_readv": (310, 270), "process_vm_writev": (311, 271),
    "pselect6": (270, 72), "ptrace": (101, 117), "read": (0, 63), "readv": (19, 65), "removexattr": (197, 14),
    "request_key": (249, 218), "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "sched_setaffinity": (203, 122), "sched_setattr": (314, 274), "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119), "select": (23, None), "semctl": (66, 191), "semget": (64, 190),
    "semop": (65, 193), "semtimedop": (220, 192), "setns": (308, 268), "setpgid": (109, 154),
    "setpriority": (141, 140), "setsid": (112, 157), "setxattr": (188, 5), "shmat": (30, 196), "shmctl": (31, 195),
    "shmget": (29, 194), "socket": (41, 198), "socketpair": (53, 199), "symlink": (88, None), "symlinkat": (266, 36),
    "syslog": (103, 116), "tgkill": (234, 131), "tkill": (200, 130), "truncate": (76, 45), "umount2": (166, 39),
    "unshare": (272, 97), "userfaultfd": (323, 282), "utime": (132, None), "utimensat": (280, 88),
    "utimes": (235, None),
}
# fmt: on


def numbers_on(machine: str) -> dict[str, int]:
    """Empty for a machine that is not one of `MACHINES`."""
    if machine not in MACHINES:
        return {}
    column = MACHINES.index(machine)
    return {name: number for name, row in TABLE.items() if (number := row[column]) is not None}


NUMBERS = numbers_on(MACHINE)
_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *arguments: "int | bytes | ctypes.Array[ctypes.c_char]") -> int:
    """Make a system call; bytes are passed by address. Raises OSError, also where this machine has no such call."""
    if name not in NUMBERS:
        raise OSError(f"{name} is not known on this machine")
    padded = (NUMBERS[name], *arguments, 0, 0, 0, 0, 0)[:6]
    result: int = _libc.syscall(*(ctypes.c_long(part) if isinstance(part, int) else part for part in padded))
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")
    return result
