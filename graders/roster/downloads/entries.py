"""The files of a download, alike whether it is a zip, a tar or a folder."""

import os
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from ...archives import (
    Allowance,
    extract_member,
    extract_tar_member,
    is_litter,
    is_plain_file,
    is_tar,
    open_zip,
    safe_path,
    tar_members,
    zip_members,
)
from ...errors import CroupierError
from ...text_files import decode_text

MAX_ENTRIES = 100_000
MAX_TAR_BYTES = 20 * 2**30
TAR_MEMBER_BYTES = 2**14  # what each counts for beyond its size, so that empty ones cannot go on for ever
MAX_TEXT_BYTES = 2**20
# Large, and never the student's own work.
TOOL_FOLDERS = frozenset({".git", ".vs", "__pycache__", "node_modules", "site-packages"})


@dataclass(frozen=True, slots=True)
class Entry:
    path: PurePosixPath  # inside the download
    size: int = 0
    origin: Path | tuple[zipfile.ZipFile, zipfile.ZipInfo] | bytes | None = None  # None for a folder or a link
    left_out: str = ""  # the name of a link or a tool's folder here, which may be all that the student handed in

    @classmethod
    def holding(cls, path: PurePosixPath, text: str) -> "Entry":
        data = text.encode(errors="replace")
        return cls(path, len(data), data)

    @property
    def is_file(self) -> bool:
        return self.origin is not None

    def copy_to(self, target: Path, allowance: Allowance) -> None:
        if isinstance(self.origin, tuple):
            extract_member(*self.origin, target, allowance)
        elif isinstance(self.origin, bytes):
            allowance.take(files=1, size=self.size)
            target.write_bytes(self.origin)
        elif self.origin:
            allowance.take(files=1, size=self.size)
            try:
                shutil.copyfile(self.origin, target)
            except OSError as error:
                raise CroupierError(f"{self.path.name} in it cannot be copied ({error.strerror})") from error

    def text(self, max_bytes: int = MAX_TEXT_BYTES) -> str:
        if self.size > max_bytes:
            raise CroupierError(f"{self.path.name} is larger than {max_bytes // 2**20} MB")
        with tempfile.TemporaryDirectory() as folder:
            self.copy_to(copy := Path(folder, "text"), Allowance())
            return decode_text(copy.read_bytes())


@contextmanager
def open_entries(download: Path, leave_out: Collection[Path] = ()) -> Iterator[list[Entry]]:
    """Every entry, in the order of their names. `leave_out` holds resolved paths that are no student's."""
    if download.is_dir():
        yield _within_limits(download, _folder_entries(download.resolve(), leave_out))
        return
    if not download.exists():
        raise CroupierError(f"{download} does not exist.")
    if download.is_file() and is_tar(download):
        with tempfile.TemporaryDirectory(prefix="croupier-download-") as spool:
            yield _within_limits(download, _tar_entries(download, Path(spool)))
        return
    if not download.is_file() or not zipfile.is_zipfile(download):
        raise CroupierError(
            f"{download} is neither a folder nor a whole zip or tar. If its download was cut short, download it again. "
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
    tool_folders = set()
    for path, member in zip_members(opened):
        if tool_folder := _tool_folder(path):
            if tool_folder not in tool_folders:
                tool_folders.add(tool_folder)
                yield Entry(tool_folder, left_out=tool_folder.name)
        elif is_plain_file(member):
            yield Entry(path, member.file_size, (opened, member))
        else:
            yield Entry(path, left_out=path.name if member.file_size else "")


def _tar_entries(archive: Path, spool: Path) -> Iterator[Entry]:
    """A tar can only be read from its start, so its files are copied out as they go by."""
    tool_folders = set()
    room = MAX_TAR_BYTES
    try:
        for number, (path, size, contents) in enumerate(tar_members(archive)):
            room -= size + TAR_MEMBER_BYTES
            if room < 0:
                raise CroupierError(f"it holds more than {MAX_TAR_BYTES // 2**30} GB; grade it in parts")
            if not path.parts or is_litter(path):
                continue
            if tool_folder := _tool_folder(path):
                if tool_folder not in tool_folders:
                    tool_folders.add(tool_folder)
                    yield Entry(tool_folder, left_out=tool_folder.name)
            elif contents:
                extract_tar_member(contents, copy := spool / str(number))
                yield Entry(path, size, copy)
            else:
                yield Entry(path)
    except CroupierError as error:
        raise CroupierError(f"{archive} cannot be unpacked: {error}.") from error


def _tool_folder(path: PurePosixPath) -> PurePosixPath | None:
    depth = next((at for at, part in enumerate(path.parts) if part in TOOL_FOLDERS), None)
    return PurePosixPath(*path.parts[: depth + 1]) if depth else None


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
            if origin in leave_out or not path.parts or is_litter(path):
                continue
            if item.name in TOOL_FOLDERS:
                if folder != root:
                    yield Entry(path, left_out=item.name)
                continue
            if item.is_file(follow_symlinks=folder == root):
                yield Entry(path, item.stat().st_size, origin)
                continue
            yield Entry(path, left_out=item.name if item.is_symlink() and folder != root else "")
            if item.is_dir(follow_symlinks=folder == root):
                folders.append(origin)


def _readable(path: Path) -> str:
    """An `unzip` of a Windows zip can leave names on disk that are not UTF-8."""
    raw = os.fsencode(path)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
