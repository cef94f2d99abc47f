"""Finding the program in a file, a folder or a zip."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ..archives import unpack_zip
from ..assignment.model import Assignment
from ..errors import CroupierError, NoProgramError
from . import LANGUAGE_NAMES
from .base import Source, Submission
from .choosing import best_program
from .file_kinds import kind_of, language_of
from .programs import program_from, programs_on
from .shelf import Shelf, plain_files, printable

MAX_SOURCE_FILES = 500
MAX_ZIPS = 20
MAX_DATA_BYTES = 20 * 2**20
FILES_NAMED = 5
BUILD_OUTPUT = {".exe", ".o", ".obj", ".pdb", ".ilk", ".idb", ".pch", ".ipch", ".gch", ".tlog", ".sdf", ".pyc", ".zip"}


@contextmanager
def open_submission(path: Path, assignment: Assignment) -> Iterator[Submission]:
    """The program to grade. Its `folder` is a copy of its data files, which lasts as long as the `with` block."""
    with tempfile.TemporaryDirectory(prefix="croupier-submission-") as scratch:
        try:
            submission = _read(path, assignment, Path(scratch))
        except OSError as error:
            raise CroupierError(f"{error.filename or path} cannot be read: {error.strerror}.") from error
        yield submission


def _read(path: Path, assignment: Assignment, scratch: Path) -> Submission:
    if not path.exists():
        raise CroupierError(f"{path} does not exist.")
    if not path.is_dir() and not path.is_file():
        raise CroupierError(f"{path} is not a file, a folder or a zip.")
    if path.is_dir() or _is_zip(path.name):
        shelf = _shelf_of_folder(path, scratch) if path.is_dir() else Shelf(_unpacked(path, scratch / "zip"))
        if sum(1 for name in shelf.paths if kind_of(name)) > MAX_SOURCE_FILES:
            raise CroupierError(f"{path.name} holds more than {MAX_SOURCE_FILES} source files, too many for one game.")
        programs = programs_on(shelf)
        sources = _choose(programs, list(shelf.paths), assignment)
        data = [name for name in shelf.paths if not kind_of(name)]
    else:
        name = printable(path.name)
        shelf = Shelf({**_neighbours(path), name: path}, handed_in=False)
        program = program_from(name, shelf)
        programs = [program] if program else []
        sources = _choose(programs, [name], assignment)
        data = [name for name in shelf.paths if not kind_of(name) and _is_quoted(name, sources)]
    others = tuple(each[0].name for each in programs if each[0] not in sources)
    folder = _copy_data(data, shelf, sources, scratch / "data")
    return Submission(language_of(sources[0].name), sources, folder, others)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _unpacked(archive: Path, into: Path) -> dict[str, Path]:
    unpack_zip(archive, into)
    return plain_files(into)


def _shelf_of_folder(folder: Path, scratch: Path) -> Shelf:
    paths = plain_files(folder)
    archives = [name for name in paths if _is_zip(name)]
    if len(archives) > MAX_ZIPS:
        raise CroupierError(f"{folder.name} holds more than {MAX_ZIPS} zips. For a whole class, use `croupier grade`.")
    for number, archive in enumerate(archives):
        try:
            inside = _unpacked(paths[archive], scratch / f"zip{number}")
        except CroupierError:
            if any(kind_of(name) for name in paths):
                continue  # the program lies beside it
            raise
        del paths[archive]
        paths.update({f"{archive}/{name}": path for name, path in inside.items()})
    return Shelf(paths)


def _neighbours(file: Path) -> dict[str, Path]:
    try:
        with os.scandir(file.parent) as listing:
            files = sorted(Path(entry.path) for entry in listing if entry.is_file(follow_symlinks=False))
    except OSError:
        return {}
    return {printable(path.name): path for path in files if not path.name.startswith(".")}


def _is_quoted(name: str, sources: list[Source]) -> bool:
    return any(f"{quote}{name}{quote}" in source.text for source in sources for quote in "'\"")


def _choose(programs: list[list[Source]], names: list[str], assignment: Assignment) -> list[Source]:
    written = [program for program in programs if program[0].text.strip()]
    allowed = [program for program in written if language_of(program[0].name) in assignment.languages]
    if allowed:
        return best_program(allowed, assignment)
    wanted = " or ".join(LANGUAGE_NAMES[language] for language in assignment.languages)
    if written:
        name = written[0][0].name
        raise NoProgramError(f"{name} is in {LANGUAGE_NAMES[language_of(name)]}, and this assignment takes {wanted}.")
    if programs:
        raise NoProgramError(f"{programs[0][0].name} is empty.")
    if not names:
        raise NoProgramError("The submission holds no files.")
    more = f" and {len(names) - FILES_NAMED} more" if len(names) > FILES_NAMED else ""
    raise NoProgramError(f"There is no program in {wanted}, only {', '.join(names[:FILES_NAMED])}{more}.")


def _copy_data(names: list[str], shelf: Shelf, sources: list[Source], into: Path) -> Path | None:
    """Smallest first, so that a video beside the program does not crowd out its rules.txt."""
    unwanted = {source.name for source in sources}
    sizes = {
        name: shelf.paths[name].stat().st_size
        for name in names
        if name not in unwanted and PurePosixPath(name).suffix.lower() not in BUILD_OUTPUT
    }
    room = MAX_DATA_BYTES
    for name in sorted(sizes, key=sizes.__getitem__):
        room -= sizes[name]
        if room < 0:
            break
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(shelf.paths[name], into / name)
    return into if into.exists() else None
