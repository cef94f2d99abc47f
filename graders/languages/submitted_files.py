"""The files that were handed in, each read only when it is needed."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

from ..archives import MAX_FILES, MAX_FOLDER_DEPTH, is_litter
from ..errors import CroupierError
from ..text_files import decode_text
from .base import Source
from .file_kinds import code_path

MAX_SOURCE_BYTES = 2**20
MAX_NOTEBOOK_BYTES = 20 * 2**20  # its saved output and pictures count too
TOOL_FOLDERS = {"__macosx", "__pycache__", "cmakefiles", "node_modules", "site-packages", "dist-packages", "_deps"}
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
ENVIRONMENT_FOLDERS = {"bin", "scripts", "lib", "lib64", "libs", "library", "dlls", "include", "share", "conda-meta"}


class SubmittedFiles:
    """Plain files, by their paths inside the submission."""

    def __init__(self, paths: dict[str, Path], *, handed_in: bool = True) -> None:
        self.paths = paths
        self.handed_in = handed_in  # or they only lie beside a lone file, and may be anybody's
        self._texts: dict[str, str] = {}

    def source(self, name: str) -> Source:
        if name not in self._texts:
            self._texts[name] = _read_code(name, self.paths[name])
        return Source(name, self._texts[name])

    def reach(self, start: list[Source], needs: Callable[[Source, "SubmittedFiles"], Iterable[str]]) -> list[Source]:
        """These files, what they need, and what that needs in turn."""
        sources, seen = list(start), {source.name for source in start}
        for source in sources:
            for name in needs(source, self):
                if name not in seen:
                    seen.add(name)
                    sources.append(self.source(name))
        return sources


def nearest_first(names: Iterable[str], origin: str) -> list[str]:
    home = set(PurePosixPath(origin).parents)
    return sorted(names, key=lambda name: (len(home ^ set(PurePosixPath(name).parents)), len(name), name))


def plain_files(folder: Path) -> dict[str, Path]:
    """All below the folder but links, hidden files, and the folders that tools fill."""
    found: dict[str, Path] = {}
    for path in _walk(folder, depth=0):
        if len(found) == MAX_FILES:
            raise CroupierError(f"{folder.name} holds more than {MAX_FILES:,} files, too many for one submission.")
        found[printable(path.relative_to(folder).as_posix())] = path
    return found


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "_" for letter in name)


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    if depth > MAX_FOLDER_DEPTH:
        raise CroupierError(f"The submission's folders are more than {MAX_FOLDER_DEPTH} deep.")
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(".") or is_litter(PurePosixPath(entry.name)):
            continue
        path = Path(entry.path)
        if entry.is_file(follow_symlinks=False):
            yield path
        elif entry.is_dir(follow_symlinks=False) and not _is_tool_folder(path):
            yield from _walk(path, depth + 1)


def _is_tool_folder(folder: Path) -> bool:
    """Beginners often keep their program in an environment's folder, beside the folders that it fills."""
    name = folder.name.lower()
    return name in TOOL_FOLDERS or (name in ENVIRONMENT_FOLDERS and _is_environment(folder.parent))


def _is_environment(folder: Path) -> bool:
    return any(os.path.lexists(folder / mark) for mark in ENVIRONMENT_MARKS)


def _read_code(name: str, path: Path) -> str:
    suffix = code_path(name).suffix.lower()
    limit = MAX_NOTEBOOK_BYTES if suffix in (".ipynb", ".mlx") else MAX_SOURCE_BYTES
    if path.stat().st_size > limit:
        raise CroupierError(f"{name} is larger than {limit // 2**20} MB, the limit for such a file.")
    data = path.read_bytes()
    if suffix == ".mlx":
        from .matlab.live_scripts import mlx_code

        return mlx_code(data)
    # DOS editors end a file with Ctrl-Z, and joined files keep their byte order marks.
    text = decode_text(data).rstrip("\x1a\0").replace("\ufeff", "")
    return _notebook_code(name, text) if suffix == ".ipynb" else text


def _notebook_code(name: str, text: str) -> str:
    """The code cells in order, with the text cells and IPython's own commands as comments."""
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise CroupierError(f"{name} is damaged, or is not a Jupyter notebook.") from error
    return "".join(
        f"{line}\n" if kind == "code" and not line.startswith(("%", "!")) else f"# {line}\n"
        for kind, cell in cells
        for line in cell.split("\n")
    )
