"""One step of a game's rules, as data."""

from collections.abc import Hashable, Sequence
from typing import Any, Literal, NamedTuple

from ...rules import When

State = tuple[Any, ...]  # whose turn it is, the winner, whether it is over, and then the game's own parts
PLAYER, WINNER, OVER = range(3)


class Ask(NamedTuple):
    """What a step wants from the table."""

    kind: Literal["roll", "pick", "secret", "choose", "number"]
    options: Sequence[Any]  # for a roll, the faces of one die
    dice: int = 1
    name: str = ""
    or_sum: bool = False

    @property
    def is_chance(self) -> bool:
        return self.kind in ("roll", "pick", "secret")


class Event(NamedTuple):
    ask: Ask
    values: tuple[Any, ...]  # one, but for a roll of several dice


class Test(NamedTuple):
    """A call of `reached` or of `equals`."""

    rule: str
    value: int
    limit: int
    is_exact: bool


class Fact(NamedTuple):
    """One number that the program shows."""

    name: str
    owner: int | None  # a player, or nobody
    place: int  # in a state
    when: When
    rule: str
    final: bool

    @property
    def check(self) -> str:
        """The one that answers for its being shown."""
        return self.rule or f"shows-{self.name.replace('_', '-')}"

    @property
    def noun(self) -> str:
        name = self.name.replace("_", " ")
        return name if self.owner is None else name.removesuffix("s")

    @property
    def phrase(self) -> str:
        return self.noun if self.noun.startswith("your ") else f"the {self.noun}"

    def of(self, state: State) -> int:
        value: int = state[self.place] if self.owner is None else state[self.place][self.owner]
        return value


class Move(NamedTuple):
    before: State
    after: State
    events: tuple[Event, ...]
    rules: tuple[str, ...]
    said: str
    tests: tuple[Test, ...]
    passes: bool  # the turn, by the rules
    is_open: bool  # the rules leave it unjudged

    @property
    def mover(self) -> int:
        player: int = self.before[PLAYER]
        return player

    @property
    def winner(self) -> int | None:
        winner: int | None = self.after[WINNER]
        return winner

    @property
    def ends(self) -> bool:
        return self.after[OVER] or self.winner is not None

    @property
    def rule(self) -> str:
        return self.rules[-1] if self.rules else ""

    @property
    def limits(self) -> list[Test]:
        return [test for test in self.tests if not test.is_exact]

    @property
    def chances(self) -> list[Event]:
        return [event for event in self.events if event.ask.is_chance]

    @property
    def outcome(self) -> Hashable:
        """What chance gave and the player chose, in any order of the dice."""
        return tuple(tuple(sorted(event.values)) for event in self.events if event.ask.kind != "number")

    @property
    def situation(self) -> Hashable:
        """Moves that share it are alike to the rules."""
        edges = tuple(max(-2, min(test.value - test.limit, 2)) for test in self.tests if test.is_exact)
        choices = tuple(event.values for event in self.events if event.ask.kind == "choose")
        return self.mover, self.rules, self.said, self.ends, self.winner, edges, choices


Script = list[Move]
