"""From an assignment's name or folder to the `Assignment`."""

import filecmp
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from ..errors import CroupierError, refuse_newer_format
from ..games import GAMES
from ..games.settings import GameRules
from ..languages import LANGUAGES
from .bundled import ASSIGNMENT_FILE, bundled_assignment_file
from .by_hand import hand_marked_rows
from .model import Assignment, Banner, RubricRow
from .toml_files import read_toml
from .validation import choose, convert, refuse_misplaced_keys, respell_keys

FORMAT = 1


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


def load_assignment(name: str | Path) -> Assignment:
    """`name` is a bundled game, a variant's folder, or a variant's file."""
    file = _locate(name)
    try:
        return _read(file)
    except CroupierError as error:
        raise CroupierError(f"{file}: {error}") from None


def _locate(name: str | Path) -> Path:
    if name in GAMES:
        return _bundled_unless_shadowed(str(name))
    path = Path(name).expanduser()
    if path.is_file():
        return path.resolve()
    for file in sorted(path.iterdir()) if path.is_dir() else ():
        if file.name.lower() == ASSIGNMENT_FILE and file.is_file():
            return file.resolve()
    if path.is_dir() and str(name).lower() not in GAMES:
        raise CroupierError(f"{path} has no {ASSIGNMENT_FILE}. `croupier new GAME {path}` writes one.")
    return bundled_assignment_file(choose(str(name), GAMES, f"`{name}` is neither a game nor a variant's folder"))


def _bundled_unless_shadowed(game: str) -> Path:
    """A guess between the two could grade a class by the wrong rules."""
    bundled, local = bundled_assignment_file(game), Path(game, ASSIGNMENT_FILE)
    if local.is_file() and not filecmp.cmp(local, bundled, shallow=False):
        raise CroupierError(
            f"`{game}` names both the bundled game and a variant's folder here. "
            f"Write ./{game} for the variant, or rename its folder."
        )
    return bundled


def _read(file: Path) -> Assignment:
    table = read_toml(file)
    refuse_newer_format(table.get("format"), FORMAT)
    game = _game(table)
    defaults = read_toml(bundled_assignment_file(game))
    refuse_misplaced_keys(table, defaults)
    written = convert(defaults | respell_keys(table, AssignmentFile.__struct_fields__), AssignmentFile)
    if not written.languages:
        raise CroupierError("`languages` is empty, so no program could be graded.")
    languages = [choose(name, sorted(LANGUAGES), f'`languages` cannot be "{name}"') for name in written.languages]
    rules = convert(written.rules, GAMES[game].rules, "rules")
    return Assignment(
        game=game,
        title=written.title,
        rules=rules,
        rubric=_rubric(written, rules, defaults["points"]),
        languages=tuple(dict.fromkeys(languages)),
        banner=written.banner,
        file=file,
    )


def _game(table: dict[str, Any]) -> str:
    for key, value in table.items():
        if key.lower() == "game":
            return choose(str(value), GAMES, f'`game` cannot be "{value}"')
    raise CroupierError(f'`game` is missing. Add a line at the top such as game = "{next(iter(GAMES))}".')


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
