"""Paths as Windows and macOS take them. manuals/languages.md gives the rule."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any

TAKE_A_PATH = ("access", "chdir", "listdir", "lstat", "mkdir", "open", "remove", "rmdir", "scandir", "stat", "unlink")
TAKE_TWO_PATHS = ("rename", "replace")
PYTHONS_OWN = (f"{sys.base_prefix}/lib/", f"{sys.base_prefix}/share/")  # it looks there for much that is missing

_stat, _listdir, _open = os.stat, os.listdir, builtins.open


def _is_there(path: str) -> bool:
    """What is closed to the program counts as there, so that it gets the real refusal."""
    try:
        _stat(path)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _as_spelt(folder: str, part: str) -> str:
    try:
        present = [] if _is_there(folder + part) else sorted(_listdir(folder or "."))
    except OSError:
        return part
    return next((name for name in present if name.lower() == part.lower()), part)


def meant(path: Any) -> Any:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or name.startswith(PYTHONS_OWN) or _is_there(name):
        return path
    *parents, last = name.replace("\\", "/").split("/")
    folder = ""
    for part in parents:
        folder += _as_spelt(folder, part) + "/"
    if folder and last and not _is_there(folder):
        nearby = _as_spelt("", last)
        if _is_there(nearby) or any(part.endswith(":") for part in parents):
            return nearby
    return folder + _as_spelt(folder, last)


def _open_as_meant(
    file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, errors: Any = None, *rest: Any, **more: Any
) -> Any:
    if "b" not in mode:
        errors = errors or "replace"  # Windows reads the file in the code page that it was saved in
    return _open(meant(file), mode, buffering, encoding, errors, *rest, **more)


def _taking_paths(real: Callable[..., Any], count: int) -> Callable[..., Any]:
    def call(*args: Any, **options: Any) -> Any:
        paths = args[:count] if options.get("dir_fd") else map(meant, args[:count])
        return real(*paths, *args[count:], **options)

    return call


def install() -> None:
    vars(builtins)["open"] = vars(io)["open"] = _open_as_meant
    for count, names in enumerate((TAKE_A_PATH, TAKE_TWO_PATHS), start=1):
        vars(os).update({name: _taking_paths(getattr(os, name), count) for name in names})
