"""Which of several programs is the one to grade."""

import re
from pathlib import PurePosixPath

from ..assignment.bundled import bundled_folder, bundled_games
from ..assignment.generated import generated_starter
from ..assignment.model import Assignment
from ..engine.model.plans import plan_for
from ..games import GAMES
from ..text_files import decode_text
from . import LANGUAGES
from .base import Source
from .file_kinds import code_path, kind_of, language_of

RANDOMNESS = re.compile(r"rand|shuffle|secrets")
DRAFT = re.compile(r"(?<![a-z])(old|backup|bak|copy|draft|tests?|scratch|te?mp|starter|template|broken|wip)(?![a-z])")
FINAL = re.compile(r"(?<![a-z])(final|fixed|submit|submission)")


def best_program(programs: list[list[Source]], assignment: Assignment, starters: set[str]) -> list[Source]:
    if len(programs) == 1:
        return programs[0]
    return max(programs, key=lambda program: _merit(program, assignment, starters))


def _merit(program: list[Source], assignment: Assignment, starters: set[str]) -> tuple[object, ...]:
    """Earlier entries outrank later ones. File times play no part: they do not survive an upload."""
    main, game = program[0], assignment.game
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", main.name).lower()
    text = "\n".join(source.text for source in program).lower()
    return (
        not is_starter(program, starters),
        any(LANGUAGES[language_of(main.name)].has_main(source.text) is not False for source in program),
        bool(RANDOMNESS.search(text)),
        _likeliest_game(name, text, assignment) in (game, None),
        not DRAFT.search(name),
        bool(FINAL.search(name)),
        len(text).bit_length() // 2,  # far longer, as a game is beside an exercise
        game in name or code_path(name).stem in ("main", "__main__"),
        [int(number) for number in re.findall(r"\d{1,9}", PurePosixPath(name).name)],
        len(text),
    )


def _likeliest_game(name: str, text: str, assignment: Assignment) -> str | None:
    """A game of one file is known by its name, and this assignment's also by its rules' names and its large numbers."""
    words = {game: rf"(?<![a-z]){re.escape(game)}" for game in (*bundled_games(), assignment.game)}
    words |= {
        key: game.source_words for key, game in GAMES.items() if key != assignment.game or not assignment.rules_file
    }
    for model in assignment.models[:1]:
        numbers = [rf"(?<!\d){value}(?!\d)" for _, value in model.settings if type(value) is int and value > 10]
        rules = [rule.rstrip("s") for rule in model.book.rules if rule != plan_for(model).limit_rule]
        words[assignment.game] = "|".join([words[assignment.game], *rules, *numbers])
    named = [key for key, pattern in words.items() if re.search(pattern, PurePosixPath(name).stem)]
    if len(named) == 1:
        return named[0]
    counts = {key: len(re.findall(pattern, text)) for key, pattern in words.items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def starter_code(assignment: Assignment) -> set[str]:
    """Each file that students start from, as `is_starter` compares it. A variant may hand out its game's own."""
    folders = (assignment.file.parent, bundled_folder("assignments") / assignment.game)
    files = (path for folder in folders for pattern in ("starter*", "starter*/**/*") for path in folder.glob(pattern))
    sources = (path for path in files if kind_of(path.name) and path.is_file())
    generated = {LANGUAGES[key].suffixes[0]: generated_starter(assignment, key) for key in assignment.languages}
    given = [Source(path.name, decode_text(path.read_bytes())) for path in sources]
    return set(map(_bare, given + [Source(f"starter{suffix}", code) for suffix, code in generated.items() if code]))


def is_starter(program: list[Source], starters: set[str]) -> bool:
    """Whether no code was written in it. A name in the header is no code."""
    return all(_bare(source) in ("", *starters) for source in program)


def _bare(source: Source) -> str:
    pattern = LANGUAGES[language_of(source.name) if kind_of(source.name) in LANGUAGES else "c"].comment_or_string
    code = re.sub(pattern, lambda found: "" if found["comment"] else found[0], source.text, flags=re.M | re.S)
    return "".join(code.split())
