"""The files that students start from, and `croupier start`, which writes them."""

import re
from pathlib import Path

from .assignment.bundled import bundled_folder
from .assignment.generated import generated_starter
from .assignment.model import Assignment
from .assignment.validation import choose
from .errors import CroupierError
from .languages import LANGUAGE_NAMES, LANGUAGES
from .languages.file_kinds import kind_of
from .text_files import decode_text

DATA_FOLDER = "data"
STATE_FOLDER = ".croupier"  # in each folder that `grade` writes
DICE_IMAGES = "dice.mat"
JAVA_CLASS = re.compile(r"^(?:public\s+)?class\s+(\w+)", re.MULTILINE)  # which its file is named after
SERVES_TOO = {"cpp": "c"}  # a starter in C is one in C++


def starter(assignment: Assignment, language: str) -> bytes | None:
    """The instructor's own `starter.py` or its like, or else the game's, or else one made from the rubric."""
    suffixes = [LANGUAGES[key].suffixes[0] for key in (language, SERVES_TOO.get(language, language))]
    folders = [assignment.file.parent]
    if not assignment.has_own_rules:
        folders.append(bundled_folder("assignments") / assignment.game)
    files = (folder / f"starter{suffix}" for folder in folders for suffix in suffixes)
    generated = generated_starter(assignment, SERVES_TOO.get(language, language))
    return next((file.read_bytes() for file in files if file.is_file()), generated.encode() if generated else None)


def starters(assignment: Assignment) -> dict[str, bytes]:
    """By language, for each that the assignment takes."""
    return {language: code for language in assignment.languages if (code := starter(assignment, language))}


def data_files(assignment: Assignment) -> dict[str, Path]:
    """data/, Dice.mat, and what a starter names in quotes. The rest of an instructor's folder may be private."""
    folder = assignment.file.parent
    code = "\n".join(map(decode_text, starters(assignment).values()))
    named = [path for path in folder.iterdir() if any(f"{mark}{path.name}{mark}" in code for mark in "'\"")]
    named += [path for path in folder.iterdir() if path.name.lower() == DICE_IMAGES]
    files = [path for path in named if path != assignment.file and kind_of(path.name) not in LANGUAGES]
    out_folders = [state.parent for state in (folder / DATA_FOLDER).rglob(STATE_FOLDER)]  # they hold a class's grades
    files += (path for path in (folder / DATA_FOLDER).rglob("*") if not any(map(path.is_relative_to, out_folders)))
    names = {path.relative_to(folder).as_posix(): path for path in sorted(files) if path.is_file()}
    return {name: path for name, path in names.items() if "/." not in f"/{name}"}


def write_starter(assignment: Assignment, language: str | None, folder: Path) -> list[Path]:
    """Returns what was written, the program first. Nothing that exists is replaced."""
    language = _language(assignment, language)
    if not (code := starter(assignment, language)):
        raise CroupierError(f"this assignment has no starter in {LANGUAGE_NAMES[language]}. Begin with an empty file.")
    suffix = LANGUAGES[language].suffixes[0]
    own_class = JAVA_CLASS.search(decode_text(code)) if language == "java" else None
    program = folder / f"{own_class[1] if own_class else assignment.game.replace('-', '_')}{suffix}"
    code = code.replace(f"starter{suffix}".encode(), program.name.encode())  # where a comment says how to run it
    if program.exists():
        raise CroupierError(f"{program} exists already, and was left as it is. Name another folder with --out.")
    data = {folder / name: path.read_bytes() for name, path in data_files(assignment).items()}
    files = {program: code} | {path: contents for path, contents in data.items() if not path.exists()}
    for path, contents in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(contents)
    return list(files)


def _language(assignment: Assignment, typed: str | None) -> str:
    if typed is None and len(assignment.languages) == 1:
        return assignment.languages[0]
    if typed is None:
        raise CroupierError(f"say which language you write in, with --language {' or '.join(assignment.languages)}.")
    spellings = {
        spelling.lower(): key
        for key, language in LANGUAGES.items()
        for spelling in (language.name, language.suffixes[0].lstrip("."))
    }
    return choose(spellings.get(typed.lower(), typed), assignment.languages, f"this assignment does not take `{typed}`")
