"""From an assignment's name or folder to the `Assignment`."""

import filecmp
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from ..engine.model.rulebook import Rulebook, RulesError, read_rulebook
from ..errors import CroupierError, refuse_newer_format
from ..games import GAMES
from ..games.settings import GameRules
from ..languages import LANGUAGES
from .bundled import ASSIGNMENT_FILE, RULES_FILE, bundled_assignment_file, bundled_games
from .by_hand import hand_marked_rows
from .file_rules import default_points, default_settings, file_rules, game_name, is_rules_file, read_source
from .model import Assignment, Banner, RubricRow
from .toml_files import read_toml
from .validation import choose, convert, refuse_misplaced_keys, respell_keys

FORMAT = 1
LONGEST_PROSE = 20_000


class AssignmentFile(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    game: str
    title: Annotated[str, Meta(max_length=200)]
    languages: list[str]
    banner: Banner
    checks_off: list[str]
    checks_hidden: list[str]
    rules: dict[str, Any]
    points: dict[str, Annotated[int, Meta(ge=0, le=1000)]]
    by_hand: Any = field(default_factory=list)
    course: Any = ""
    due: Any = ""
    prose: Any = ""


def load_assignment(name: str | Path) -> Assignment:
    """`name` is a bundled game, a folder with an assignment.toml or a rules.py, or such a file."""
    file = _locate(name)
    try:
        return _read(file)
    except RulesError as error:
        if str(error).startswith(str(file.parent)):
            raise
        raise CroupierError(f"{file}: {str(error).partition(': ')[2]}") from None  # the kit's rules are not at fault
    except CroupierError as error:
        raise CroupierError(f"{file}: {error}") from None


def _locate(name: str | Path) -> Path:
    games = bundled_games()
    if name in games:
        return _bundled_unless_shadowed(str(name))
    path = Path(name).expanduser()
    if path.is_file() and path.name != RULES_FILE:
        return path.resolve()
    folder = path.parent if path.is_file() else path
    files = {file.name.lower(): file for file in sorted(folder.iterdir()) if file.is_file()} if folder.is_dir() else {}
    if file := files.get(ASSIGNMENT_FILE) or files.get(RULES_FILE):
        return file.resolve()
    if path.is_dir() and str(name).lower() not in games:
        raise CroupierError(
            f"{path} has no {ASSIGNMENT_FILE} and no {RULES_FILE}. `croupier new GAME {path}` starts one."
        )
    return bundled_assignment_file(choose(str(name), games, f"`{name}` is neither a game nor a variant's folder"))


def _bundled_unless_shadowed(game: str) -> Path:
    """A guess between the two could grade a class by the wrong rules."""
    bundled = bundled_assignment_file(game)
    local = [Path(game, ASSIGNMENT_FILE), *filter(is_rules_file, [Path(game, RULES_FILE)])]
    for file in filter(Path.is_file, local):
        if not (
            bundled.with_name(file.name).is_file() and filecmp.cmp(file, bundled.with_name(file.name), shallow=False)
        ):
            raise CroupierError(
                f"`{game}` names both the bundled game and a variant's folder here. "
                f"Write ./{game} for the variant, or rename its folder."
            )
    return bundled


def _read(file: Path) -> Assignment:
    table = {} if file.name.lower() == RULES_FILE else read_toml(file)
    refuse_newer_format(table.get("format"), FORMAT)
    rules_file = _rules_file(file, table)
    source = read_source(rules_file) if rules_file else ""
    book = read_rulebook(str(rules_file), source) if rules_file else None
    game = _own_name(table, book) if book else _bundled_name(table)
    kits_file = bundled_assignment_file(game).with_name(RULES_FILE)
    own_book = None if kits_file.is_file() and kits_file.read_text("utf-8") == source else book
    defaults = _defaults(own_book) if own_book else tomllib.loads(bundled_assignment_file(game).read_text("utf-8"))
    refuse_misplaced_keys(table, defaults | dict.fromkeys(("course", "due", "prose"), ""))
    written = convert(defaults | respell_keys(table, AssignmentFile.__struct_fields__), AssignmentFile)
    if not written.languages:
        raise CroupierError("`languages` is empty, so no program could be graded.")
    languages = [choose(name, sorted(LANGUAGES), f'`languages` cannot be "{name}"') for name in written.languages]
    rules: GameRules
    if book:
        rules = file_rules(book, source, written.rules, is_trusted=not own_book and written.rules == defaults["rules"])
    else:
        rules = convert(written.rules, GAMES[game].rules, "rules")
    return Assignment(
        game=game,
        title=written.title,
        rules=rules,
        rubric=_rubric(written, rules, defaults["points"]),
        languages=tuple(dict.fromkeys(languages)),
        banner=written.banner,
        file=file,
        rules_file=rules_file,
        has_own_rules=own_book is not None,
        course=_text("course", written.course, 200),
        due=_text("due", written.due, 200),
        prose=_text("prose", written.prose, LONGEST_PROSE),
    )


def _rules_file(file: Path, table: dict[str, Any]) -> Path | None:
    """The folder's own, or else that of the bundled game that it names."""
    beside = file if file.name.lower() == RULES_FILE else file.with_name(RULES_FILE)
    if is_rules_file(beside):
        return beside
    if beside == file:
        raise CroupierError("it is no game's rules, which begin with `from croupier.rules import Game`.")
    kits = bundled_assignment_file(_bundled_name(table)).with_name(RULES_FILE)
    return kits if kits.is_file() else None


def _written_name(table: dict[str, Any]) -> str | None:
    return next((str(value) for key, value in table.items() if key.lower() == "game"), None)


def _bundled_name(table: dict[str, Any]) -> str:
    if (name := _written_name(table)) is None:
        raise CroupierError(
            f'`game` is missing. Add a line at the top such as game = "fifty", or a {RULES_FILE} beside it.'
        )
    return choose(name, bundled_games(), f'`game` cannot be "{name}"')


def _own_name(table: dict[str, Any], book: Rulebook) -> str:
    name = (_written_name(table) or game_name(book)).strip().lower()
    if not re.fullmatch(r"\w[\w-]{0,59}", name):
        raise CroupierError("`game` must be one word, which may have digits and hyphens.")
    return name


def _defaults(book: Rulebook) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": game_name(book),
        "title": game_name(book).replace("-", " ").title(),
        "languages": list(LANGUAGES),
        "banner": "any",
        "checks_off": [],
        "checks_hidden": [],
        "rules": default_settings(book),
        "points": default_points(book),
    }


def _text(key: str, value: object, longest: int) -> str:
    """A date may be written as TOML's own."""
    if isinstance(value, dict | list | bool) or len(str(value)) > longest:
        raise CroupierError(f"`{key}` must be text in quotes, of up to {longest:,} characters.")
    return str(value).strip()


def _rubric(written: AssignmentFile, rules: GameRules, default_points: dict[str, int]) -> tuple[RubricRow, ...]:
    by_hand = hand_marked_rows(written.by_hand, default_points)
    known = [*default_points, *(row.id for row in by_hand)]

    def checks(key: str, names: list[str]) -> set[str]:
        return {choose(name, known, f"`{key}` names the unknown check `{name}`") for name in names}

    points = default_points | respell_keys(written.points, default_points, "points")
    off = checks("checks_off", written.checks_off) | ({"banner"} if written.banner == "off" else set())
    hidden = checks("checks_hidden", written.checks_hidden)
    rubric = tuple(
        RubricRow(check, title, points[check], check in hidden)
        for check, title in rules.check_titles().items()
        if check not in off
    ) + tuple(structs.replace(row, hidden=row.id in hidden) for row in by_hand if row.id not in off)
    if not any(row.points for row in rubric):
        raise CroupierError("no check is worth any points. See `checks_off` and [points].")
    return rubric
