"""The zips that `croupier export` writes."""

import fnmatch
import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import CroupierError


def is_script(contents: bytes) -> bool:
    return contents.startswith(b"#!")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip that is the same for the same files, with its scripts executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, whose permissions these are, also when packed on Windows
            entry.external_attr = (0o100755 if is_script(contents) else 0o100644) << 16
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def refuse_to_replace(out: Path, pattern: str, *, example: str) -> None:
    """Anything at `out` but an earlier export, which is known by a file in it that fits the pattern."""
    if out.is_dir():
        raise CroupierError(f"{out} is a folder. Give the zip a name, such as {out / example}.")
    with suppress(FileNotFoundError, zipfile.BadZipFile), zipfile.ZipFile(out) as archive:
        if fnmatch.filter(archive.namelist(), pattern):
            return
    if out.exists():
        raise CroupierError(f"{out} exists and is no earlier export, so it is left alone. Give another name.")
