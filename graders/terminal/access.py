"""Which paths a confined program may read."""

import contextlib
import functools
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from .landlock import LIST, READ, WRITE

# fmt: off
SYSTEM = (
    "/bin", "/sbin", "/usr/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
    "/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/locale.alias",
    "/etc/localtime", "/etc/mime.types", "/etc/octave.conf", "/etc/octaverc", "/etc/os-release", "/etc/terminfo",
    "/etc/ssl/openssl.cnf", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/dev/random", "/dev/urandom",
)
# fmt: on
DEVICES = ("/dev/null", "/dev/zero", "/dev/tty")
TOOL_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "share", "*-linux-gnu")
SYSTEM_PREFIXES = ("/usr", "/usr/local")
IMPORTED_FROM = re.compile(r"python3\.\d+t?|(site|dist)-packages")
CLOSED_VARIABLE = "CROUPIER_CLOSED"  # in the environment, so that it holds in a class's worker processes too
KIT = Path(__file__).resolve().parents[1]


@contextlib.contextmanager
def closed(*places: Path | None) -> Iterator[None]:
    """Meanwhile no program may read these, even where they lie below a folder that it may read."""
    before = os.environ.get(CLOSED_VARIABLE, "[]")
    os.environ[CLOSED_VARIABLE] = json.dumps([*json.loads(before), *map(os.path.realpath, filter(None, places))])
    try:
        yield
    finally:
        os.environ[CLOSED_VARIABLE] = before


def closed_places() -> list[Path]:
    return list(map(Path, json.loads(os.environ.get(CLOSED_VARIABLE, "[]"))))


def installation_of(tool: Path) -> list[Path]:
    """What a compiler or interpreter needs to read, wherever it is installed."""
    paths = [tool.resolve()]
    for folder in {tool.parent.resolve(), tool.resolve().parent}:
        if (settings := folder.parent / "pyvenv.cfg").is_file():  # a virtual environment may be the course folder
            paths.append(settings)
            prefix = Path(sys.base_prefix) if folder.parent == Path(sys.prefix).resolve() else None
        else:
            prefix = folder.parent if folder.name == "bin" else None
        if prefix and str(prefix) not in ("/", *SYSTEM_PREFIXES):
            paths += _tool_folders(prefix)
    return paths


def _tool_folders(prefix: Path) -> list[Path]:
    return [path for pattern in TOOL_FOLDERS for path in prefix.glob(pattern)]


def grants(readable: Iterable[Path], writable: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Landlock's rights for each path."""
    hidden = _hidden()
    for path in {*_system(), *map(os.path.realpath, readable)}:
        yield from _around(path, hidden)
    yield from ((path, WRITE) for path in (*DEVICES, *writable))


@functools.cache
def _system() -> set[str]:
    installed = (path for prefix in SYSTEM_PREFIXES for path in _tool_folders(Path(prefix)))
    return {*map(os.path.realpath, SYSTEM), *map(os.path.realpath, installed)}


def _hidden() -> set[str]:
    """Places that stay closed when a folder above them is opened. A path inside one can still be opened by name."""
    home = os.path.expanduser("~")
    places: list[str | Path] = [KIT, tempfile.gettempdir(), home, f"{home}/.local/share"]
    places += closed_places()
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
        if IMPORTED_FROM.fullmatch(os.path.basename(path)):
            yield path, LIST  # Python lists a folder to import from it
        for entry in list(os.scandir(path)):
            if not entry.is_symlink():
                yield from _around(entry.path, hidden)
