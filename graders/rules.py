"""What an instructor imports to write a game's `rules.py`. `croupier manual own-game` teaches it.

class Seven(Game):
    "Roll two dice once. A 7 wins."

    lucky = Rule("A 7 wins, and any other sum loses", 20)

    def step(self, table: Table) -> None:
        table.applies(self.lucky)
        table.say("win" if sum(table.roll(2)) == 7 else "lose")
        self.end()
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, overload

__all__ = ["Game", "Rule", "Table", "between", "readings", "shown"]

When = Literal["turn ends", "it changes", "game ends", "it likes"]
Words = str | Callable[[str], bool]


@dataclass(eq=False)
class Rule:
    """One row of the rubric, such as `bust = Rule("A 1 ends the turn", 20, hint="Test the die first.")`.

    Its check id is the attribute's name with `-` for `_`, unless `id` is given. The title and the hint may name a
    setting or a property in braces, as in "Reaching {target} wins".
    """

    title: str
    points: int = 10
    hint: str = ""
    id: str = ""

    def __set_name__(self, _: type, name: str) -> None:
        self.id = self.id or name.replace("_", "-")


@dataclass(frozen=True)
class Shown:
    start: int
    each_player: bool
    when: When
    rule: Rule | None
    final: bool


def shown(
    start: int, *, each_player: bool = False, when: When = "turn ends", rule: Rule | None = None, final: bool = False
) -> Any:
    """A number that the program shows, such as `scores = shown(0, each_player=True)`.

    With `each_player` it is a list, a number a player. `when` says when it must be on the screen. A wrong value is
    charged to `rule`, or else to the rule of the step that changed it. `final` asks for the winner's in the closing.
    """
    return Shown(start, each_player, when, rule, final)


@dataclass(frozen=True)
class Readings:
    options: tuple[str, ...]


def readings(*options: str) -> Any:
    """A rule with several accepted forms, such as `wins = readings("on-holding", "at-once")`.

    `step` sees one of them. A program passes under any one that it keeps to, unless [rules] pins one. The first is
    the one that `croupier play` uses.
    """
    return Readings(options)


@dataclass(frozen=True)
class Between:
    low: int
    high: int


def between(low: int, high: int) -> Between:
    """The range of a setting, as in `target: Annotated[int, between(1, 1000)] = 50`."""
    return Between(low, high)


class Table(Protocol):
    """Where a step gets its dice and the player's moves, and says what must follow."""

    @overload
    def roll(self, *, sides: int = 6) -> int: ...

    @overload
    def roll(self, count: int, *, sides: int = 6, or_sum: bool = False) -> tuple[int, ...]: ...

    def roll(self, count: int | None = None, *, sides: int = 6, or_sum: bool = False) -> int | tuple[int, ...]:
        """`die = table.roll()`, or `first, second = table.roll(2)`. With `or_sum`, showing the sum is enough."""

    def pick(self, options: Sequence[str]) -> str:
        """One word at random, which the program must show: `table.pick(["heads", "tails"])`."""

    def secret(self, low: int, high: int) -> int:
        """A whole number at random, which the program must keep to itself: `table.secret(1, 100)`."""

    def choose(self, *moves: str) -> str:
        """The player's move, by whatever key the program has for it: `table.choose("roll", "hold")`."""

    def number(self, name: str, low: int, high: int) -> int:
        """A whole number that the player types: `table.number("guess", 1, 100)`."""

    def say(self, label: str, words: Words | None = None) -> None:
        """A message that must differ from the other labels', such as `table.say("too high", r"high|big")`.

        `words` is a pattern, or a function of a line, that knows the message by its meaning. "win", "lose" and
        "draw" need none. Any other label with none is met by any message of its own.
        """

    def applies(self, rule: Rule) -> None:
        """This step is that rule's, so a disagreement here is charged to it: `table.applies(self.bust)`."""

    def reached(self, value: int, limit: int, rule: Rule) -> bool:
        """`value >= limit`, tried just below, on and past the limit. Whether the game ends is then that rule's."""

    def equals(self, value: int, goal: int, rule: Rule) -> bool:
        """`value == goal`, tried on the goal and one to each side. Whether the game ends is then that rule's."""

    def stop_judging(self) -> None:
        """The rules leave this step open, so the grader never plays it."""


class Game:
    """A game is one subclass with a `step`. Its docstring tells the rules to students.

    An annotated attribute is a setting that [rules] can change. Any other is the starting value of a part of the
    game's state, which `step` may change.
    """

    players = 1  # or 2
    computer_may_play = False  # whether player 2 may be the program itself, with any strategy
    extra_checks: Any = ()  # a list, or a property that gives one, of header, intro, quit, banner, replay and style

    player = 0  # whose turn it is: 0 or 1
    winner: int | None = None  # setting it ends the game, and the closing message must name that player
    over = False

    def step(self, table: Table) -> None:
        """Play the smallest piece of the game: one roll or one move, and what follows from it."""
        raise NotImplementedError

    def pass_turn(self) -> None:
        self.player = (self.player + 1) % self.players

    def end(self) -> None:
        """End the game with no player named as its winner."""
        self.over = True
