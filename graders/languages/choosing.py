"""Which of several programs is the one to grade."""

import re
from pathlib import PurePosixPath

from ..assignment.bundled import bundled_folder
from ..assignment.model import Assignment
from ..games import GAMES
from ..text_files import decode_text
from . import LANGUAGES
from .base import Source
from .file_kinds import code_path, kind_of, language_of

RANDOMNESS = re.compile(r"rand|shuffle|secrets")
DRAFT = re.compile(r"(?<![a-z])(old|backup|bak|copy|draft|tests?|scratch|te?mp|starter|template|broken|wip)(?![a-z])")
FINAL = re.compile(r"(?<![a-z])(final|fixed|submit|submission)")


def best_program(programs: list[list[Source]], assignment: Assignment) -> list[Source]:
    if len(programs) == 1:
        return programs[0]
    starters = starter_code(assignment)
    return max(programs, key=lambda program: _merit(program, assignment.game, starters))


def _merit(program: list[Source], game: str, starters: set[str]) -> tuple[object, ...]:
    """Earlier entries outrank later ones. File times play no part: they do not survive an upload."""
    main = program[0]
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", main.name).lower()
    text = "\n".join(source.text for source in program).lower()
    return (
        not is_starter(program, starters),
        any(LANGUAGES[language_of(main.name)].has_main(source.text) is not False for source in program),
        bool(RANDOMNESS.search(text)),
        _likeliest_game(name, text) in (game, None),
        not DRAFT.search(name),
        bool(FINAL.search(name)),
        len(text).bit_length() // 2,  # far longer, as a game is beside an exercise
        game in name or code_path(name).stem in ("main", "__main__"),
        [int(number) for number in re.findall(r"\d{1,9}", PurePosixPath(name).name)],
        len(text),
    )


def _likeliest_game(name: str, text: str) -> str | None:
    named = [key for key, game in GAMES.items() if re.search(game.source_words, PurePosixPath(name).stem)]
    if len(named) == 1:
        return named[0]
    counts = {key: len(re.findall(game.source_words, text)) for key, game in GAMES.items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def starter_code(assignment: Assignment) -> set[str]:
    """Each file that students start from, as `is_starter` compares it. A variant may hand out its game's own."""
    folders = (assignment.file.parent, bundled_folder("assignments") / assignment.game)
    files = (path for folder in folders for pattern in ("starter*", "starter*/**/*") for path in folder.glob(pattern))
    sources = (path for path in files if kind_of(path.name) and path.is_file())
    return {_bare(Source(path.name, decode_text(path.read_bytes()))) for path in sources}


def is_starter(program: list[Source], starters: set[str]) -> bool:
    """Whether no code was written in it. A name in the header is no code."""
    return all(_bare(source) in ("", *starters) for source in program)


def _bare(source: Source) -> str:
    pattern = LANGUAGES[language_of(source.name) if kind_of(source.name) in LANGUAGES else "c"].comment_or_string
    code = re.sub(pattern, lambda found: "" if found["comment"] else found[0], source.text, flags=re.M | re.S)
    return "".join(code.split())
