"""A scratch folder as it was before the first game, so that no game sees another's files."""

import os
import stat
from pathlib import Path

from .folders import remove, walk

LONG_AGO = (1_000_000_000, 1_000_000_000)  # as a file's date, it makes any write show, however soon that comes


class Snapshot:
    def __init__(self, root: Path, folder: Path) -> None:
        """`folder` is the working folder, inside `root`."""
        self._root, self._folder = root, folder
        self._held = os.open(folder, os.O_RDONLY)  # so that a folder made in its place cannot get its inode number
        self._contents: dict[str, bytes | None] = {}  # None for a folder
        for path, status in walk(self._root):
            if stat.S_ISDIR(status.st_mode):
                self._contents[path] = None
            elif stat.S_ISREG(status.st_mode):
                self._contents[path] = Path(path).read_bytes()
                if path.startswith(f"{folder}{os.sep}"):  # elsewhere, a new date would spoil Python's compiled files
                    os.utime(path, LONG_AGO)
        self._marks = self._look()

    def folder_was_replaced(self) -> bool:
        try:
            return not os.path.samestat(os.lstat(self._folder), os.fstat(self._held))
        except OSError:
            return True

    def restore(self) -> bool:
        """Put it back, and say whether anything had to be made anew."""
        marks = self._look()
        if marks == self._marks:
            return False
        for path, mark in reversed(marks.items()):
            if self._marks.get(path) != mark:
                remove(path)
        missing = [path for path in self._contents if not os.path.lexists(path)]
        for path in missing:
            self._make(path)
        self._marks = self._look()
        os.close(self._held)
        self._held = os.open(self._folder, os.O_RDONLY)
        return bool(missing)

    def close(self) -> None:
        os.close(self._held)

    def _make(self, path: str) -> None:
        if (content := self._contents[path]) is None:
            os.mkdir(path)
        else:
            with open(path, "xb") as file:
                file.write(content)
            os.utime(path, LONG_AGO)

    def _look(self) -> dict[str, tuple[int, ...]]:
        return {
            path: (status.st_ino,) if stat.S_ISDIR(status.st_mode) else (status.st_ino, status.st_mtime_ns)
            for path, status in walk(self._root)
        }
