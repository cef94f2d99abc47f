"""The settings and the checks of a game that is one `rules.py`."""

import re
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta

from ..engine.model.model import Model
from ..engine.model.plans import plan_for
from ..engine.model.rulebook import Rulebook, read_rulebook, time_limit
from ..engine.model.soundness import refuse_unsound
from ..errors import CroupierError
from ..games.settings import SHARED_TITLES, GameRules, Settings
from ..rules import Between
from ..text_files import decode_text
from .validation import convert

MAX_BYTES = 64 * 1024
MOST_MIXES_OF_READINGS = 16
LARGEST_SETTING = 1_000_000
EXTRA_TITLES = {
    "header": "A comment at the top gives name, date, class, section and description",
    "intro": "The game is explained before the first turn",
    "quit": "A player can quit on any turn",
    "banner": SHARED_TITLES["banner"],
    "replay": "Another game is offered after a win",
    "style": "Telling names, comments, indentation and labelled output",
}
POINTS = {"builds": 5, "prompts": 4, "dice": 6, "picks": 6, "seeded": 4, "turns": 6, "winner": 6, "quit": 6}
POINTS |= {"header": 4, "intro": 4, "banner": 5, "replay": 5, "style": 3, "shows-dice": 5}
POINTS_FOR_SHOWING = 5
DUE = {"turn ends": "after each turn", "it changes": "whenever {} changes", "game ends": "when the game ends"}


class FileRules(GameRules, frozen=True):
    source: str
    values: dict[str, Any]  # of the settings; a reading that is not pinned is "any"
    titles: dict[str, str]

    def check_titles(self) -> dict[str, str]:
        return self.titles

    def as_table(self) -> dict[str, Any]:
        return self.values


def read_source(file: Path) -> str:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise CroupierError(f"{file} is over the limit of {MAX_BYTES >> 10} KB.")
    return decode_text(data)


def is_rules_file(file: Path) -> bool:
    """As against a module of somebody's program that happens to have the name."""
    return file.is_file() and file.stat().st_size <= MAX_BYTES * 16 and "croupier" in decode_text(file.read_bytes())


def game_name(book: Rulebook) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", book.game.__name__).lower()


def default_settings(book: Rulebook) -> dict[str, Any]:
    return {name: default for name, (_, default) in book.settings.items()} | dict.fromkeys(book.readings, "any")


def default_points(book: Rulebook) -> dict[str, int]:
    """Of every check that some setting may turn on."""
    showing = {fact.check: POINTS_FOR_SHOWING for fact in book.facts}
    return POINTS | showing | {check: rule.points for check, rule in book.rules.items()}


def file_rules(book: Rulebook, source: str, written: dict[str, Any], is_trusted: bool) -> FileRules:
    """`is_trusted` skips the search for mistakes, for bundled rules under their own settings."""
    fields = [(name, _checked(book, name, kind), default) for name, (kind, default) in book.settings.items()]
    fields += [(name, Literal[("any", *options)], "any") for name, options in book.readings.items()]
    table = msgspec.defstruct("Rules", fields, bases=(Settings,), frozen=True, kw_only=True)
    values = msgspec.to_builtins(convert(written, table, "rules"))
    models = models_of(book, values)
    with time_limit(book.file):
        for model in models if not is_trusted else ():
            refuse_unsound(model)
        return FileRules(source=source, values=values, titles=_titles(models[0]))


def models_of(book: Rulebook, values: dict[str, Any]) -> list[Model]:
    """One for each mix of the accepted readings, the first being that of the generated game."""
    choices = [[values[name]] if values[name] != "any" else options for name, options in book.readings.items()]
    mixes = list(product(*choices))
    if len(mixes) > MOST_MIXES_OF_READINGS:
        raise book.refuse(f"its readings make more than {MOST_MIXES_OF_READINGS} mixes.", "readings(")
    settings = [values | dict(zip(book.readings, mix, strict=True)) for mix in mixes]
    return [plan_for(Model(book, tuple(each.items()))).model for each in settings]


def models_in(file: Path, rules: FileRules) -> list[Model]:
    return models_of(read_rulebook(str(file), rules.source), rules.values)


def _checked(book: Rulebook, name: str, kind: Any) -> Any:
    """The setting's type, with a range for each whole number in it."""
    if kind is int:
        return Annotated[int, Meta(ge=-LARGEST_SETTING, le=LARGEST_SETTING)]
    if kind in (bool, str) or get_origin(kind) is Literal:
        return kind
    match get_args(kind):
        case (inner, Between(low, high)) if inner is int:
            return Annotated[int, Meta(ge=low, le=high)]
        case (first, second) if get_origin(kind) is not Annotated:
            return _checked(book, name, first) | _checked(book, name, second)
    raise book.refuse(f"the setting `{name}` must be an int, a bool, a str or a Literal of words.", name)


def _titles(model: Model) -> dict[str, str]:
    book, search = model.book, plan_for(model).search
    extras = model.game_at(model.start).extra_checks
    if unknown := [check for check in extras if check not in EXTRA_TITLES]:
        raise book.refuse(
            f"`extra_checks` cannot have {unknown[0]!r}. The choices are: {', '.join(EXTRA_TITLES)}.", "extra_checks"
        )
    rolls = [ask for ask in search.asks if ask.kind == "roll"]
    titles = {"builds": SHARED_TITLES["builds"], "header": "", "intro": "", "prompts": SHARED_TITLES["prompts"]}
    if rolls:
        titles["dice"] = f"Each die shows 1 to {rolls[0].options[-1]}, and nothing else"
    if any(ask.kind == "pick" for ask in search.asks):
        titles["picks"] = "Each random pick is shown, and can be any of its options"
    titles["seeded"] = SHARED_TITLES["seeded"]
    if rolls:
        dice = {1: "The die is", 2: "Both dice are"}.get(max(ask.dice for ask in rolls), "The dice are")
        titles["shows-dice"] = f"{'The dice, or their sum, are' if rolls[0].or_sum else dice} shown after each roll"
    for fact in (fact for fact in book.facts if not fact.rule and fact.when in DUE):
        is_both = fact.owner is not None and fact.when == "turn ends" and model.players > 1
        subject = (
            f"Both {fact.noun}s are"
            if is_both
            else f"{fact.phrase.capitalize()} is"
            if fact.owner is None
            else f"A player's {fact.noun} is"
        )
        titles[fact.check] = f"{subject} shown {DUE[fact.when].format('it')}"
    if model.players > 1:
        each_move = all(move.passes or move.ends for move in search.samples)
        titles["turns"] = "Player 1 starts, and " + (
            "the players take one move each" if each_move else "the turn passes only as the rules say"
        )
    if taken := [check for check in book.rules if check in POINTS or check in titles]:
        raise book.refuse(
            f"`{taken[0]}` is one of the grader's own checks. Give the rule another name.", taken[0].replace("-", "_")
        )
    titles |= {check: model.text(rule.title) for check, rule in book.rules.items()}
    if model.players > 1 and plan_for(model).names_winner:
        final = next((f" and the final {fact.noun}" for fact in book.facts if fact.final), "")
        titles["winner"] = f"The closing message names the winner{final}"
    quit_title = {"quit": "Either player can quit, and the other is named the winner"} if model.players > 1 else {}
    titles |= {check: title for check, title in (EXTRA_TITLES | quit_title).items() if check in extras}
    return {check: title for check, title in titles.items() if title}
