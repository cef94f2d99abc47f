"""Unpacking zips and tars that strangers made: within limits, inside one folder, and as plain files only."""

import lzma
import shutil
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from msgspec import Struct

from .errors import CroupierError

MAX_BYTES = 500 * 2**20
MAX_FILES = 20_000
MAX_NESTED_ARCHIVES = 4
MAX_FOLDER_DEPTH = 40
MAX_NAME_BYTES = 200
MAX_TAR_HEADER_BYTES = 2**20

# Longest first. What a file holds, and not which of these it ends in, says how it is opened.
ARCHIVE_SUFFIXES = (".tar.gz", ".tar.bz2", ".tar.xz", ".zip", ".tar", ".tgz", ".tbz2", ".txz", ".gz", ".bz2", ".xz")

ENCRYPTED_FLAG = 0x1
UTF8_FLAG = 0x800
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError)
TAR_FAULTS = (tarfile.TarError, lzma.LZMAError, RecursionError, *ZIP_FAULTS)


class Allowance(Struct):
    """What one submission may still unpack, its inner archives included."""

    files_used: int = 0
    bytes_used: int = 0

    def take(self, *, files: int = 0, size: int = 0) -> None:
        self.files_used += files
        self.bytes_used += size
        if self.files_used > MAX_FILES:
            raise ArchiveLimitError(f"it holds more than {MAX_FILES:,} files")
        if self.bytes_used > MAX_BYTES:
            raise ArchiveLimitError(f"it holds more than {MAX_BYTES // 2**20} MB")


class ArchiveLimitError(CroupierError):
    """A submission is past a limit on size, count or nesting."""


def archive_suffix(name: str) -> str:
    """Empty for a file that we do not unpack."""
    return next((suffix for suffix in ARCHIVE_SUFFIXES if name.lower().endswith(suffix)), "")


def unpack(archive: Path, into: Path) -> None:
    """Unpack `archive`. One inside it becomes a folder of its name, or stays a file if it cannot be read."""
    try:
        _unpack(archive, into, Allowance(), depth=1)
    except CroupierError as error:
        raise CroupierError(f"{archive.name} cannot be unpacked: {error}") from error


class _TarMember(tarfile.TarInfo):
    def _proc_member(self, opened: tarfile.TarFile) -> tarfile.TarInfo:
        """tarfile's hook for subclasses. Left alone, it reads a long name or extended header of any size whole."""
        headers = (tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK, b"x", b"X", b"g")
        if self.size < 0 or (self.type in headers and self.size > MAX_TAR_HEADER_BYTES):
            raise ValueError("a header has an impossible size")
        member: tarfile.TarInfo = super()._proc_member(opened)  # type: ignore[misc]
        return member


def is_tar(file: Path) -> bool:
    try:
        with tarfile.open(file, tarinfo=_TarMember):
            return True
    except TAR_FAULTS:
        return False


def tar_members(archive: Path) -> Iterator[tuple[PurePosixPath, int, IO[bytes] | None]]:
    """Each member's safe path and size, with the contents of a plain file, which last until the next member.

    A tar has no index, and skipping a member means expanding it. So the caller counts every size, litter's too.
    """
    with _tar_faults(), tarfile.open(archive, tarinfo=_TarMember, encoding="utf-8", errors="replace") as opened:
        for member in opened:
            contents = opened.extractfile(member) if member.isreg() else None
            yield safe_path(member.name), max(member.size, 0), contents


def extract_tar_member(contents: IO[bytes], target: Path) -> None:
    with _tar_faults():
        _copy(contents, target)


@contextmanager
def _tar_faults() -> Iterator[None]:
    try:
        yield
    except TAR_FAULTS as error:
        raise CroupierError(f"it is damaged ({error})") from error


@contextmanager
def open_zip(archive: Path) -> Iterator[zipfile.ZipFile]:
    try:
        opened = zipfile.ZipFile(archive)
    except ZIP_FAULTS as error:
        raise CroupierError(f"it is damaged, or is not a zip or a tar ({error})") from error
    with opened:
        yield opened


def zip_members(opened: zipfile.ZipFile) -> Iterator[tuple[PurePosixPath, zipfile.ZipInfo]]:
    """Every file and folder under a safe relative path, without the Mac's side files."""
    for member in opened.infolist():
        path = safe_path(_member_name(member))
        if path.parts and not is_litter(path):
            yield path, member


def is_plain_file(member: zipfile.ZipInfo) -> bool:
    kind = stat.S_IFMT(member.external_attr >> 16)
    return not member.filename.endswith(("/", "\\")) and kind not in (stat.S_IFLNK, stat.S_IFDIR)


def is_litter(path: PurePosixPath) -> bool:
    return (
        "__MACOSX" in path.parts
        or path.name.startswith("._")
        or path.name.lower() in (".ds_store", "thumbs.db", "desktop.ini")
    )


def safe_path(name: str) -> PurePosixPath:
    """`name` as a path that stays inside its folder, and that any file system takes."""
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return PurePosixPath(*(_shorten(part) for part in parts if part not in ("", ".", "..")))


def extract_member(opened: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path, allowance: Allowance) -> None:
    if member.flag_bits & ENCRYPTED_FLAG:
        raise CroupierError("it needs a password")
    # Python expands the other methods a whole block at a time, which no limit here could stop.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise CroupierError("it uses an unusual compression method; make it again as an ordinary (Deflate) zip")
    allowance.take(files=1, size=member.file_size)  # zipfile never yields more than the size declared
    try:
        with opened.open(member) as source:
            _copy(source, target)
    except ZIP_FAULTS as error:
        raise CroupierError(f"{target.name} in it cannot be read ({error})") from error


def free_path(folder: Path, path: PurePosixPath) -> Path:
    """Where to put `path` so that it replaces nothing. Its folders are made."""
    if len(path.parts) > MAX_FOLDER_DEPTH:
        raise ArchiveLimitError(f"its folders are more than {MAX_FOLDER_DEPTH} deep")
    try:
        for part in path.parts[:-1]:
            folder /= part
            while folder.is_symlink() or folder.is_file():
                folder = folder.with_name(f"{folder.name}_")
        folder.mkdir(parents=True, exist_ok=True)
        target, copy = folder / path.name, 1
        while target.is_symlink() or target.exists():
            copy += 1
            target = folder / f"{path.stem} ({copy}){path.suffix}"
    except OSError as error:
        raise CroupierError(f"{path.name} in it cannot be written ({error.strerror})") from error
    return target


def _unpack(archive: Path, into: Path, allowance: Allowance, depth: int) -> None:
    if depth > MAX_NESTED_ARCHIVES:
        raise ArchiveLimitError(f"it holds archives more than {MAX_NESTED_ARCHIVES} deep")
    written = list((_unpack_tar if is_tar(archive) else _unpack_zip)(archive, into, allowance))
    into.mkdir(parents=True, exist_ok=True)
    for inner in written:
        if not (suffix := archive_suffix(inner.name)):
            continue
        folder = free_path(inner.parent, PurePosixPath(inner.name[: -len(suffix)].strip(".") or "archive"))
        try:
            _unpack(inner, folder, allowance, depth + 1)
        except ArchiveLimitError:
            raise
        except CroupierError:
            shutil.rmtree(folder, ignore_errors=True)  # half a program must not be graded
            continue  # the program may well lie beside it
        inner.unlink()


def _unpack_zip(archive: Path, into: Path, allowance: Allowance) -> Iterator[Path]:
    with open_zip(archive) as opened:
        members = [(path, member) for path, member in zip_members(opened) if is_plain_file(member)]
        Allowance(allowance.files_used, allowance.bytes_used).take(  # refuse before anything is written
            files=len(members), size=sum(member.file_size for _, member in members)
        )
        for path, member in members:
            extract_member(opened, member, target := free_path(into, path), allowance)
            yield target


def _unpack_tar(archive: Path, into: Path, allowance: Allowance) -> Iterator[Path]:
    for path, size, contents in tar_members(archive):
        allowance.take(files=1, size=size)
        if contents and path.parts and not is_litter(path):
            extract_tar_member(contents, target := free_path(into, path))
            yield target


def _copy(source: IO[bytes], target: Path) -> None:
    with target.open("xb") as output:
        shutil.copyfileobj(source, output)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Macs and many servers write UTF-8 names without the flag that says so."""
    if member.flag_bits & UTF8_FLAG:
        return member.filename
    try:
        return member.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        return member.filename


def _shorten(part: str) -> str:
    part = "".join(letter if letter.isprintable() else " " if letter.isspace() else "_" for letter in part)
    if len(part.encode()) <= MAX_NAME_BYTES:
        return part
    suffix = PurePosixPath(part).suffix[:10]
    return part.encode()[: MAX_NAME_BYTES - 40].decode(errors="ignore") + suffix
