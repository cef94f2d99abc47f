"""Loads a `rules.py`, and says what is wrong with one in its author's terms."""

import inspect
import signal
import string
import sys
import threading
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, get_args

from msgspec import Struct

from ...errors import CroupierError
from ...rules import Game, Readings, Rule, Shown, When
from .moves import Fact

MOST_SECONDS = 5
STATE_TYPES = (int, str, bool, type(None), tuple, list, set, frozenset, dict)
OWN_NAMES = ("player", "winner", "over")
FIXED_NAMES = ("players", "extra_checks")


class RulesError(CroupierError):
    """A mistake in a rules file."""


class Misuse(Exception):
    """A call that the table cannot honour. It is reported at the line of the rules that made it."""


class _OutOfTime(BaseException):
    """Not an `Exception`, which a loop in the rules might catch."""


class Rulebook(Struct, frozen=True, eq=False):
    file: str
    game: type[Game]
    rules: dict[str, Rule]  # by check id
    settings: dict[str, tuple[Any, Any]]  # each one's type and default
    readings: dict[str, tuple[str, ...]]
    parts: dict[str, Any]  # of the state, with their starting values
    facts: tuple[Fact, ...]

    def refuse(self, cause: str, word: str = "") -> RulesError:
        """At the first line that begins with `word`, or else holds it."""
        return _refusal(self.file, cause, word)


_SOURCES: dict[str, str] = {}


@cache
def read_rulebook(file: str, source: str) -> Rulebook:
    _SOURCES[file] = source
    module = types.ModuleType("croupier_rules_file")
    module.__file__ = file
    sys.modules[module.__name__] = module  # where dataclasses and annotations look for their names
    with blaming(file), time_limit(file):
        exec(compile(source, file, "exec"), vars(module))
        classes = [each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Game)]
        games = [each for each in classes if each is not Game and not set(each.__subclasses__()) & set(classes)]
        if len(games) != 1:
            raise _refusal(file, f"it must define one subclass of Game, and it defines {len(games)}.")
        return _described(file, games[0])


def _described(file: str, game: type[Game]) -> Rulebook:
    own = [each for each in reversed(game.__mro__) if each is not Game and issubclass(each, Game)]
    members = {name: value for each in own for name, value in vars(each).items() if not name.startswith("__")}
    members = {name: value for name, value in members.items() if name not in FIXED_NAMES}
    kinds = {name: kind for each in own for name, kind in inspect.get_annotations(each, eval_str=True).items()}
    if game.step is Game.step:
        raise _refusal(file, f"{game.__name__} has no `step(self, table)`.", "class ")
    if game.players not in (1, 2):
        raise _refusal(file, f"`players` must be 1 or 2, not {game.players!r}.", "players")
    if unset := [name for name in kinds if name not in members and name not in vars(Game)]:
        raise _refusal(file, f"the setting `{unset[0]}` has no value.", unset[0])
    settings = {name: (kinds[name], value) for name, value in members.items() if _is_setting(name, value, kinds)}
    parts: dict[str, Any] = {name: getattr(game, name) for name in OWN_NAMES}
    facts: list[Fact] = []
    for name, value in members.items():
        if isinstance(value, Shown):
            facts += _facts(file, name, value, len(parts), game.players)
            parts[name] = [value.start] * game.players if value.each_player else value.start
        elif name not in settings and isinstance(value, STATE_TYPES):
            parts[name] = value
    readings = {name: value.options for name, value in members.items() if isinstance(value, Readings)}
    return Rulebook(file, game, _rules(file, members), settings, readings, parts, tuple(facts))


def _is_setting(name: str, value: object, kinds: dict[str, Any]) -> bool:
    return name in kinds and name not in OWN_NAMES and isinstance(value, int | str)


def _facts(file: str, name: str, shown: Shown, place: int, players: int) -> list[Fact]:
    if shown.when not in get_args(When):
        choices = ", ".join(f'"{when}"' for when in get_args(When))
        raise _refusal(file, f"`when` cannot be {shown.when!r}. The choices are: {choices}.", name)
    if not isinstance(shown.start, int) or not isinstance(shown.rule, Rule | None):
        raise _refusal(file, "`shown` takes a whole number to start from, and a Rule as its `rule`.", name)
    owners = range(players) if shown.each_player else [None]
    return [Fact(name, owner, place, shown.when, shown.rule.id if shown.rule else "", shown.final) for owner in owners]


def _rules(file: str, members: dict[str, Any]) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for name, rule in members.items():
        if isinstance(rule, Rule):
            if rule.id in rules:
                raise _refusal(file, f"two rules have the id `{rule.id}`.", f"{name} =")
            if not isinstance(rule.title, str) or type(rule.points) is not int or not 0 <= rule.points <= 1000:
                raise _refusal(file, "a Rule takes a title, and then whole points from 0 to 1000.", f"{name} =")
            rules[rule.id] = rule
    if not rules:
        raise _refusal(file, 'the game has no Rule. Add one such as `wins = Rule("A 7 wins", 10)`.', "class ")
    return rules


def fill_in(book: Rulebook, text: str, game: Game) -> str:
    """The text with each `{name}` replaced by that setting or property."""
    try:
        names = [name for _, name, _, _ in string.Formatter().parse(text) if name is not None]
    except ValueError:
        raise book.refuse("a text has a lone brace. Write {{ or }} for one.", text[:30]) from None
    if unknown := [name for name in names if not name.isidentifier() or name not in dir(game)]:
        raise book.refuse(f"{{{unknown[0]}}} is no setting or property of the game.", f"{{{unknown[0]}}}")
    with blaming(book.file):
        return text.format_map({name: getattr(game, name) for name in names})


@contextmanager
def blaming(file: str) -> Iterator[None]:
    try:
        yield
    except RulesError:
        raise
    except (Exception, SystemExit) as error:
        raise blamed(file, error) from None


def blamed(file: str, error: BaseException) -> RulesError:
    if isinstance(error, SyntaxError):
        return RulesError(f"{file}, line {error.lineno}: {error.msg}.")
    cause = str(error) if isinstance(error, Misuse | _OutOfTime) else f"{type(error).__name__}: {error}"
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return RulesError(f"{file}, line {lines[-1]}: {cause}" if lines else f"{file}: {cause}")


@contextmanager
def time_limit(file: str) -> Iterator[None]:
    """In CPU time, so that a busy machine refuses nothing. Only the main thread on Unix can be interrupted."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise _OutOfTime(f"the rules were still running here after {MOST_SECONDS} seconds, as in an endless loop.")

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
    except _OutOfTime as error:
        raise blamed(file, error) from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _refusal(file: str, cause: str, word: str = "") -> RulesError:
    lines = _SOURCES[file].split("\n")
    start = next((index for index, line in enumerate(lines) if line.startswith("class ")), 0)
    holding = [index for index in range(start, len(lines)) if word and word in lines[index]]
    found = next((index for index in holding if lines[index].lstrip().startswith(word)), min(holding, default=None))
    return RulesError(f"{file}: {cause}" if found is None else f"{file}, line {found + 1}: {cause}")
