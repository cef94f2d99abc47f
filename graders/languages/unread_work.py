"""Tells a student who handed in nothing from one whose work we cannot open or run. Only the first has earned a zero."""

import filecmp
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from ..archives import archive_suffix, is_litter
from ..assignment.model import Assignment
from ..errors import CroupierError, NoProgramError, UnreadWorkError
from ..text_files import decode_text
from . import LANGUAGE_NAMES
from .base import Source
from .choosing import RANDOMNESS, is_starter
from .file_kinds import holds_unread_code, language_of
from .submitted_files import printable

FILES_NAMED = 5
MAX_BLANK_BYTES = 4096

Files = dict[str, Path]


def passed_over_files(roots: Sequence[Path], taken: Files) -> Iterator[tuple[str, Path]]:
    """Hidden files, links, and what lies in tools' folders."""
    seen = set(taken.values())
    for root in roots:
        for folder, _, names in os.walk(root):
            for path in (Path(folder, name) for name in sorted(names)):
                name = PurePosixPath(path.relative_to(root).as_posix())
                if path not in seen and not is_litter(name) and not _was_unpacked(name, taken):
                    yield printable(str(name)), path


def why_no_program(
    programs: list[list[Source]], files: Files, passed_over: Iterable[tuple[str, Path]], assignment: Assignment
) -> CroupierError:
    """For a submission with no program that the assignment takes."""
    wanted = " or ".join(LANGUAGE_NAMES[language] for language in assignment.languages)
    if written := next((main.name for main, *_ in programs if main.text.strip()), None):
        language = LANGUAGE_NAMES[language_of(written)]
        return UnreadWorkError(f"{written} is in {language}, and this assignment takes {wanted}.")
    if work := listed_files(name for name, path in files.items() if not _is_blank(path)):
        return UnreadWorkError(f"There is no program in {wanted}, only {work}.")
    if work := listed_files(name for name, path in passed_over if not _is_blank(path)):
        return UnreadWorkError(f"There are only hidden files, links or a tool's files, which are not graded: {work}.")
    return NoProgramError(f"{next(iter(files))} is empty." if files else "The submission holds no files.")


def refuse_stand_in(
    best: list[Source],
    programs: list[list[Source]],
    files: Files,
    passed_over: Iterable[tuple[str, Path]],
    assignment: Assignment,
    starters: set[str],
) -> None:
    """A starter file or an exercise must not be graded in the place of the work that lies beside it."""
    weighed = {
        source.name
        for program in programs
        if language_of(program[0].name) in assignment.languages or is_starter(program, starters)
        for source in program
    }
    weighed |= {name.rpartition(".")[0] for name in weighed - files.keys()}  # code in a text file gains a suffix
    others = [name for name in files if name not in weighed and not _is_copy(files[name], assignment.file.parent)]
    if is_starter(best, starters):
        work = listed_files(name for name in others if not _is_blank(files[name]))
        if work := work or listed_files(name for name, _ in passed_over if holds_unread_code(name)):
            raise UnreadWorkError(f"{best[0].name} has no code beyond the starter's, and the work may be in {work}.")
        return
    draws = any(RANDOMNESS.search(source.text.lower()) for source in best)
    if not draws and (work := listed_files(filter(holds_unread_code, others))):
        raise UnreadWorkError(f"{best[0].name} draws no random number, and the game may be in {work}.")


def _was_unpacked(name: PurePosixPath, taken: Files) -> bool:
    return bool(archive_suffix(name.name)) and any(other.startswith(f"{name}/") for other in taken)


def _is_blank(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BLANK_BYTES:
        return False
    return not decode_text(path.read_bytes()).strip("\ufeff\x1a \t\n")


def _is_copy(path: Path, folder: Path) -> bool:
    return (folder / path.name).is_file() and filecmp.cmp(path, folder / path.name, shallow=False)


def listed_files(names: Iterable[str]) -> str:
    first = list(islice(names, FILES_NAMED + 1))
    return ", ".join(first[:FILES_NAMED]) + " and more" * (len(first) > FILES_NAMED)
