"""The files of a download, alike whether it is a zip or a folder."""

import os
import shutil
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from ...archives import Allowance, extract_member, is_litter, is_plain_file, open_zip, safe_path, zip_members
from ...errors import CroupierError

MAX_ENTRIES = 100_000
# Large, and never the student's own work.
TOOL_FOLDERS = frozenset({".git", ".vs", "__pycache__", "node_modules", "site-packages"})


@dataclass(frozen=True, slots=True)
class Entry:
    path: PurePosixPath  # inside the download
    size: int = 0
    origin: Path | tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = None  # None for a folder or a link

    @property
    def is_file(self) -> bool:
        return self.origin is not None

    def copy_to(self, target: Path, allowance: Allowance) -> None:
        if isinstance(self.origin, tuple):
            extract_member(*self.origin, target, allowance)
        elif self.origin:
            allowance.take(files=1, size=self.size)
            try:
                shutil.copyfile(self.origin, target)
            except OSError as error:
                raise CroupierError(f"{self.path.name} in it cannot be copied ({error.strerror})") from error


@contextmanager
def open_entries(download: Path, leave_out: Collection[Path] = ()) -> Iterator[list[Entry]]:
    """Every entry, in the order of their names. `leave_out` holds resolved paths that are no student's."""
    if download.is_dir():
        yield _within_limits(download, _folder_entries(download.resolve(), leave_out))
        return
    if not download.exists():
        raise CroupierError(f"{download} does not exist.")
    if not download.is_file() or not zipfile.is_zipfile(download):
        raise CroupierError(
            f"{download} is neither a folder nor a whole zip. If its download was cut short, download it again. "
            "To grade one program, use `croupier check`."
        )
    with open_zip(download) as opened:
        yield _within_limits(download, _zip_entries(opened))


def _within_limits(download: Path, found: Iterator[Entry]) -> list[Entry]:
    entries = list(islice(found, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise CroupierError(f"{download} holds more than {MAX_ENTRIES:,} files. Grade it in parts.")
    return sorted(entries, key=lambda entry: entry.path.parts)


def _zip_entries(opened: zipfile.ZipFile) -> Iterator[Entry]:
    for path, member in zip_members(opened):
        if tool_folder := next((at for at, part in enumerate(path.parts) if part in TOOL_FOLDERS), None):
            if len(path.parts) <= tool_folder + 2:
                yield Entry(PurePosixPath(*path.parts[:tool_folder]))  # its owner still gets a row
        elif is_plain_file(member):
            yield Entry(path, member.file_size, (opened, member))
        else:
            yield Entry(path)


def _folder_entries(root: Path, leave_out: Collection[Path]) -> Iterator[Entry]:
    """A link at the top is the instructor's, and is followed. One further down could point at a classmate's work."""
    folders = [root]
    while folders:
        folder = folders.pop()
        with os.scandir(folder) as listing:
            items = list(listing)
        for item in items:
            origin = Path(item.path)
            path = safe_path(_readable(origin.relative_to(root)))
            if origin in leave_out or item.name in TOOL_FOLDERS or not path.parts or is_litter(path):
                continue
            if item.is_file(follow_symlinks=folder == root):
                yield Entry(path, item.stat().st_size, origin)
                continue
            yield Entry(path)
            if item.is_dir(follow_symlinks=folder == root):
                folders.append(origin)


def _readable(path: Path) -> str:
    """An `unzip` of a Windows zip can leave names on disk that are not UTF-8."""
    raw = os.fsencode(path)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
