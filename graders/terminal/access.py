"""Which paths a confined program may read."""

import functools
import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from .landlock import LIST, READ, WRITE

# fmt: off
SYSTEM = (
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
    "/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/locale.alias",
    "/etc/localtime", "/etc/mime.types", "/etc/octave.conf", "/etc/octaverc", "/etc/os-release", "/etc/terminfo",
    "/etc/ssl/openssl.cnf", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/dev/random", "/dev/urandom",
)
# fmt: on
DEVICES = ("/dev/null", "/dev/zero", "/dev/tty")
TOOL_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg", "*-linux-gnu")
KIT = Path(__file__).resolve().parents[1]


def installation_of(tool: Path) -> list[Path]:
    """What a compiler or interpreter needs to read, wherever it is installed."""
    paths = [tool.resolve()]
    for folder in {tool.parent.resolve(), tool.resolve().parent}:
        if folder.name == "bin" and str(folder.parent) not in ("/", "/usr"):
            paths += [path for pattern in TOOL_FOLDERS for path in folder.parent.glob(pattern)]
    return paths


def grants(readable: Iterable[Path], writable: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Landlock's rights for each path."""
    hidden = _hidden()
    for path in {*_system(), *map(os.path.realpath, readable)}:
        yield from _around(path, hidden)
    yield from ((path, WRITE) for path in (*DEVICES, *writable))


@functools.cache
def _system() -> set[str]:
    return set(map(os.path.realpath, SYSTEM))


def _hidden() -> set[str]:
    """Places that stay closed when a folder above them is opened. A path inside one can still be opened by name."""
    home = os.path.expanduser("~")
    places: list[str | Path] = [KIT, tempfile.gettempdir(), home, f"{home}/.local/share", "/usr/src", "/usr/local/etc"]
    if KIT.name == "graders":  # a checkout, whose tests and history hold solutions too
        places += [KIT.parent, *(KIT.parent / name for name in ("reference", "assignments", "manuals", "tests"))]
    return set(map(os.path.realpath, places)) - _system()


def _around(path: str, hidden: set[str]) -> Iterator[tuple[str, int]]:
    """Landlock cannot make an exception, so a folder that holds a hidden place is opened entry by entry."""
    if path in hidden:
        return
    beneath = os.path.join(path, "")
    if not any(place.startswith(beneath) for place in hidden):
        yield path, READ
    elif os.access(path, os.R_OK):
        yield path, LIST  # Python lists site-packages to import from it
        for entry in list(os.scandir(path)):
            if not entry.is_symlink():
                yield from _around(entry.path, hidden)
