"""Finding the program in a file, a folder or an archive."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ..archives import archive_suffix, unpack
from ..assignment.model import Assignment
from ..errors import CroupierError
from .base import Source, Submission
from .choosing import best_program, is_starter, starter_code
from .file_kinds import kind_of, language_of
from .programs import program_from, programs_among
from .submitted_files import SubmittedFiles, plain_files, printable
from .supplied import supply_data
from .unread_work import passed_over_files, refuse_stand_in, why_no_program

KITS_RULES = re.compile(r"^from croupier\.rules import\b", re.MULTILINE)
MAX_SOURCE_FILES = 500
MAX_ARCHIVES = 20
MAX_DATA_BYTES = 20 * 2**20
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
    starters = starter_code(assignment)
    if path.is_dir() or archive_suffix(path.name):
        submitted, roots = _files_of_folder(path, scratch) if path.is_dir() else _files_of_archive(path, scratch)
        if sum(1 for name in submitted.paths if kind_of(name)) > MAX_SOURCE_FILES:
            raise CroupierError(f"{path.name} holds more than {MAX_SOURCE_FILES} source files, too many for one game.")
        programs = _programs(submitted, starters)
        sources = _choose(programs, submitted.paths, roots, assignment, starters)
        data = [name for name in submitted.paths if not kind_of(name)]
    else:
        name = printable(path.name)
        submitted = SubmittedFiles({**_neighbours(path), name: path}, handed_in=False)
        program = program_from(name, submitted)
        programs = [program] if program else []
        sources = _choose(programs, {name: path}, [], assignment, starters)
        data = [name for name in submitted.paths if not kind_of(name) and _is_quoted(name, sources)]
    others = [each for each in programs if each[0] not in sources]
    passed_over = tuple(each[0].name for each in others if not is_starter(each, starters))
    _copy_data(data, submitted, sources, folder := scratch / "data")
    supply_data(assignment, (folder / sources[0].name).parent)
    is_pasted = sources[0].name not in submitted.paths
    return Submission(
        language_of(sources[0].name), sources, folder if folder.exists() else None, passed_over, is_pasted
    )


def _files_of_archive(archive: Path, scratch: Path) -> tuple[SubmittedFiles, list[Path]]:
    unpack(archive, root := scratch / "archive")
    return SubmittedFiles(plain_files(root)), [root]


def _files_of_folder(folder: Path, scratch: Path) -> tuple[SubmittedFiles, list[Path]]:
    """Its files, and the folders that they lie in."""
    paths, roots = plain_files(folder), [folder]
    archives = [name for name in paths if archive_suffix(name)]
    if len(archives) > MAX_ARCHIVES:
        raise CroupierError(
            f"{folder.name} holds more than {MAX_ARCHIVES} archives. For a whole class, use `croupier grade`."
        )
    for number, archive in enumerate(archives):
        try:
            unpack(paths[archive], root := scratch / f"archive{number}")
        except CroupierError:
            if len(paths) > 1:
                continue  # the program may lie beside it
            raise
        del paths[archive]
        paths.update({f"{archive}/{name}": path for name, path in plain_files(root).items()})
        roots.append(root)
    return SubmittedFiles(paths), roots


def _programs(submitted: SubmittedFiles, starters: set[str]) -> list[list[Source]]:
    """Text files are searched too where the source files hold nothing of the student's."""
    # Students work in the folder that was handed out, beside the game's rules.py.
    programs = [program for program in programs_among(submitted) if not KITS_RULES.search(program[0].text)]
    if programs and all(program[0].name in submitted.paths and is_starter(program, starters) for program in programs):
        programs += [
            found for name in submitted.paths if not kind_of(name) and (found := program_from(name, submitted))
        ]
    return programs


def _neighbours(file: Path) -> dict[str, Path]:
    try:
        with os.scandir(file.parent) as listing:
            files = sorted(Path(entry.path) for entry in listing if entry.is_file(follow_symlinks=False))
    except OSError:
        return {}
    return {printable(path.name): path for path in files if not path.name.startswith(".")}


def _is_quoted(name: str, sources: list[Source]) -> bool:
    """In any letter case, and after any folder. MATLAB's `load` needs neither quotes nor a suffix."""
    loaded = rf"|\bload\W+{re.escape(name[:-4])}\b" if name.lower().endswith(".mat") else ""
    return any(re.search(rf"""['"/\\]{re.escape(name)}['"]{loaded}""", source.text, re.I) for source in sources)


def _choose(
    programs: list[list[Source]], files: dict[str, Path], roots: list[Path], assignment: Assignment, starters: set[str]
) -> list[Source]:
    written = [program for program in programs if program[0].text.strip()]
    allowed = [program for program in written if language_of(program[0].name) in assignment.languages]
    passed_over = passed_over_files(roots, files)
    if not allowed:
        raise why_no_program(programs, files, passed_over, assignment)
    best = best_program(allowed, assignment, starters)
    refuse_stand_in(best, programs, files, passed_over, assignment, starters)
    return best


def _copy_data(names: list[str], submitted: SubmittedFiles, sources: list[Source], into: Path) -> None:
    """Smallest first, so that a video beside the program does not crowd out its rules.txt."""
    unwanted = {source.name for source in sources}
    sizes = {
        name: submitted.paths[name].stat().st_size
        for name in names
        if name not in unwanted and PurePosixPath(name).suffix.lower() not in BUILD_OUTPUT
    }
    room = MAX_DATA_BYTES
    for name in sorted(sizes, key=sizes.__getitem__):
        room -= sizes[name]
        if room < 0:
            break
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(submitted.paths[name], into / name)
