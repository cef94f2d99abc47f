"""Whatever a run would write over, and could not make again, goes under kept/ first."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from .digests import file_digest, folder_digest
from .store import OutFolder, Roster


@contextmanager
def keeping_hand_edits(out: OutFolder) -> Iterator[None]:
    """Around the writing of the outputs. A file counts as edited unless it is known to be as we left it."""
    written: dict[str, str] = {}
    with suppress(FileNotFoundError, msgspec.DecodeError):
        written = msgspec.json.decode(out.written.read_bytes(), type=dict[str, str])
    for path in _outputs(out):
        if written.get(_name(out, path)) != file_digest(path).hex():
            shutil.copy2(path, out.place_to_keep(path))
    try:
        yield
    finally:
        digests = {_name(out, path): file_digest(path).hex() for path in _outputs(out)}
        out.write(out.written, msgspec.json.encode(digests))


def move_in_programs(out: OutFolder, roster: Roster) -> None:
    """Brings programs/ into line with the roster. The roster is written first, so any later run can finish this."""
    out.programs.mkdir(exist_ok=True)
    for submission in roster.submissions:
        arriving, own = out.arriving / submission.student.key, out.programs / submission.student.key
        if not arriving.is_dir() or folder_digest(arriving) != submission.digest:
            continue
        if own.is_dir() and (folder_digest(own) == submission.digest or not any(own.iterdir())):
            shutil.rmtree(own)
        elif os.path.lexists(own):
            own.rename(out.place_to_keep(own))
        arriving.rename(own)
    shutil.rmtree(out.arriving, ignore_errors=True)


def _outputs(out: OutFolder) -> list[Path]:
    return [path for path in (*out.output_files, *out.reports.rglob("*"), *out.own_pages.rglob("*")) if path.is_file()]


def _name(out: OutFolder, path: Path) -> str:
    return ascii(path.relative_to(out.root).as_posix())
