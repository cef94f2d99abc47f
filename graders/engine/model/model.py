"""A game's rules under one choice of settings, as a function from a state and some events to a move."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...rules import Game, Rule, Words
from .moves import OVER, PLAYER, WINNER, Ask, Event, Fact, Move, Script, State, Test
from .rulebook import Misuse, Rulebook, RulesError, blamed, fill_in

MOST_EVENTS_A_STEP = 8
MOST_REPLAYS_KEPT = 5000
PLAIN = frozenset({int, bool, str, type(None)})  # the types that need no freezing
MOST_DICE, MOST_SIDES, MOST_OPTIONS, MOST_NUMBERS = 6, 20, 12, 1_000_000

Answer = Callable[[Ask], tuple[Any, ...]]


class Parted(Exception):
    """The events of a move do not fit the state that the program is in."""


class _List(tuple[Any, ...]):
    """A list, frozen."""


class _Dict(tuple[Any, ...]):
    """A dict's items, frozen."""


@dataclass(frozen=True)
class Model:
    book: Rulebook
    settings: tuple[tuple[str, Any], ...]  # with one reading of each open rule
    # A faulty program's own order of turns: where it passes the turn and the rules do not, or the other way round.
    odd_turns: frozenset[Hashable] = frozenset()
    words: dict[str, Words | None] = field(default_factory=dict, compare=False)  # of each label said so far
    _replays: dict[Hashable, Move] = field(default_factory=dict, compare=False, init=False)

    @property
    def players(self) -> int:
        return self.book.game.players

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.book.facts

    @cached_property
    def start(self) -> State:
        return tuple(_frozen(self.book.parts.values()))

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return dict(self.settings)

    def game_at(self, state: State) -> Game:
        game = object.__new__(self.book.game)
        vars(game).update(zip(self.book.parts, _thawed(state), strict=True), **self._settings)
        return game

    def text(self, template: str) -> str:
        return fill_in(self.book, template, self.game_at(self.start))

    def hint(self, rule: str) -> str:
        return self.text(self.book.rules[rule].hint or f"The rule is: {self.book.rules[rule].title}.")

    def values(self, state: State) -> tuple[int, ...]:
        return tuple([fact.of(state) for fact in self.facts])

    def with_values(self, state: State, values: Mapping[Fact, int]) -> State:
        parts = list(state)
        for fact, value in values.items():
            if fact.owner is None:
                parts[fact.place] = value
            else:
                parts[fact.place] = _List(
                    value if at == fact.owner else old for at, old in enumerate(parts[fact.place])
                )
        return tuple(parts)

    def play(self, state: State, answer: Answer, limits: bool | None = None) -> Move:
        """One step. `limits`, where given, is the answer to every `reached`."""
        game, table = self.game_at(state), _Table(self, answer, limits)
        try:
            game.step(table)
            after = self._state_of(game)
        except (Parted, RulesError, EOFError):
            raise
        except (Exception, SystemExit) as error:
            raise blamed(self.book.file, error) from None
        passes = after[PLAYER] != state[PLAYER]
        move = Move(
            state, after, tuple(table.events), tuple(table.rules), table.said, table.tests, passes, table.is_open
        )
        if self.odd_turns and not self.odd_turns.isdisjoint([(move.mover, move.rule), turn_key(move)]):
            return move._replace(after=(1 - after[PLAYER], *after[1:]))
        return move

    def replay(self, state: State, events: tuple[Event, ...], limits: bool | None = None) -> Move:
        """The same dice and moves from another state. A choice that is now asked for gets the first option."""
        if not (move := self._replays.get(key := (state, events, limits))):
            left = list(events)

            def answer(ask: Ask) -> tuple[Any, ...]:
                if event := next(
                    (each for each in left if each.ask == ask or each.ask.kind == ask.kind == "number"), None
                ):
                    left.remove(event)
                    return event.values
                if ask.kind != "choose":
                    raise Parted
                return (ask.options[0],)

            try:
                move = self.play(state, answer, limits)
            except RulesError:  # on a state that only a faulty program reaches
                raise Parted from None
            if any(event.ask.kind != "choose" for event in left) or not move.events:
                raise Parted
            if len(self._replays) >= MOST_REPLAYS_KEPT:  # one model serves a whole class
                self._replays.clear()
            self._replays[key] = move
        return move

    def going_on(self, move: Move) -> Move:
        """The move as a program plays it that does not end the game there."""
        if not move.ends:
            return move
        again = self.replay(move.before, move.events, limits=False)
        after = list(again.after)
        after[WINNER], after[OVER] = None, False
        return again._replace(after=tuple(after))

    def retrace(self, script: Script) -> Script:
        """The same events from the start, for as long as they fit."""
        state, moves = self.start, []
        try:
            for move in script:
                moves.append(self.replay(state, move.events))
                state = self.going_on(moves[-1]).after
        except Parted:
            pass
        return moves

    def _state_of(self, game: Game) -> State:
        parts = vars(game)
        if len(parts) != len(self.settings) + len(self.book.parts):
            name = next(name for name in parts if name not in self.book.parts and name not in self._settings)
            cause = f"`self.{name}` needs a starting value in the class, such as `{name} = 0`."
            raise self.book.refuse(cause, f"self.{name}")
        if not self._settings.items() <= parts.items():
            name = next(name for name, value in self.settings if parts[name] != value)
            cause = f"`{name}` is annotated, so it is a setting, and a step cannot change it."
            raise self.book.refuse(cause, f"self.{name}")
        if game.player not in range(self.players) or game.winner not in (None, *range(self.players)):
            raise self.book.refuse("`player` and `winner` count from 0, so player 1 is 0.", "self.winner")
        return tuple(_frozen(map(parts.get, self.book.parts)))


def turn_key(move: Move) -> Hashable:
    return move.mover, move.rule, move.outcome


class _Table:
    def __init__(self, model: Model, answer: Answer, limits: bool | None) -> None:
        self._model, self._answer, self._limits = model, answer, limits
        self.events: list[Event] = []
        self.rules: list[str] = []
        self.tests: tuple[Test, ...] = ()
        self.said = ""
        self.is_open = False

    def roll(self, count: int | None = None, *, sides: int = 6, or_sum: bool = False) -> Any:
        if not (count is None or 1 <= count <= MOST_DICE) or not 4 <= sides <= MOST_SIDES:
            raise Misuse(f"a roll has 1 to {MOST_DICE} dice of 4 to {MOST_SIDES} sides. For a coin, use `pick`.")
        values = self._ask(Ask("roll", range(1, sides + 1), count or 1, or_sum=or_sum))
        return values[0] if count is None else values

    def pick(self, options: Sequence[str]) -> Any:
        return self._ask(Ask("pick", _words(options, "pick")))[0]

    def secret(self, low: int, high: int) -> Any:
        return self._ask(Ask("secret", _numbers(low, high)))[0]

    def choose(self, *moves: str) -> Any:
        return self._ask(Ask("choose", _words(moves, "choose")))[0]

    def number(self, name: str, low: int, high: int) -> Any:
        return self._ask(Ask("number", _numbers(low, high), name=name))[0]

    def say(self, label: str, words: Words | None = None) -> None:
        if self.said:
            raise Misuse("a step can say one thing only. Split it into two steps.")
        self.said = label
        if label not in self._model.words:
            if isinstance(words, str):
                re.compile(words)
            self._model.words[label] = words

    def applies(self, rule: Rule) -> None:
        self.rules.append(self._id(rule))

    def reached(self, value: int, limit: int, rule: Rule) -> bool:
        self.tests += (Test(self._id(rule), value, limit, False),)
        return value >= limit if self._limits is None else self._limits

    def equals(self, value: int, goal: int, rule: Rule) -> bool:
        self.tests += (Test(self._id(rule), value, goal, True),)
        return value == goal

    def stop_judging(self) -> None:
        self.is_open = True

    def _id(self, rule: Rule) -> str:
        if not isinstance(rule, Rule) or rule.id not in self._model.book.rules:
            raise Misuse(f"{rule!r} is not one of the game's rules. Pass a Rule of the class, as in `self.wins`.")
        return rule.id

    def _ask(self, ask: Ask) -> tuple[Any, ...]:
        if len(self.events) == MOST_EVENTS_A_STEP:
            raise Misuse(f"a step rolls or asks more than {MOST_EVENTS_A_STEP} times. Play one roll or move a step.")
        self.events.append(Event(ask, self._answer(ask)))
        return self.events[-1].values


def _words(options: Sequence[str], call: str) -> tuple[str, ...]:
    are_words = not isinstance(options, str) and all(isinstance(option, str) and option for option in options)
    if not are_words or not 2 <= len(set(options)) == len(options) <= MOST_OPTIONS:
        raise Misuse(f"`{call}` takes 2 to {MOST_OPTIONS} different words.")
    return tuple(options)


def _numbers(low: int, high: int) -> range:
    if not 0 < high - low < MOST_NUMBERS:
        raise Misuse(f"{low} to {high} is no range of 2 to {MOST_NUMBERS:,} numbers.")
    return range(low, high + 1)


def _frozen(values: Iterable[Any]) -> list[Any]:
    return [value if type(value) in PLAIN else _frozen_collection(value) for value in values]


def _frozen_collection(value: Any) -> Any:
    if isinstance(value, list):
        return _List(_frozen(value))
    if isinstance(value, dict):
        return _Dict(zip(value, _frozen(value.values()), strict=True))
    return frozenset(value) if isinstance(value, set) else value


def _thawed(values: Iterable[Any]) -> list[Any]:
    return [value if type(value) in PLAIN else _thawed_collection(value) for value in values]


def _thawed_collection(value: Any) -> Any:
    if isinstance(value, _List):
        return _thawed(value)
    if isinstance(value, _Dict):
        return dict(zip(dict(value), _thawed(dict(value).values()), strict=True))
    return set(value) if isinstance(value, frozenset) else value
