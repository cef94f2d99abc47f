"""The record of one run: what was typed, shown and drawn, in order, and how it ended."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct, field

State = Literal[
    "running",
    "waiting",  # for a line of input
    "exited",  # by itself, with any exit code
    "crashed",  # a signal, or an uncaught error
    "spinning",  # used its CPU time without asking for input
    "flooding",  # passed the limit on output, draws or processes without asking for input
    "stopped",  # by the grader, which had seen enough
    "unclear",  # neither works nor waits as far as can be told: never the student's fault
]
BROKEN: frozenset[State] = frozenset({"crashed", "spinning", "flooding"})


class Request(NamedTuple):
    """A program's call for randomness.

    int: `amount` whole numbers from `low` to `high`.  raw: one such number that the program scales itself, as rand()'s.
    unit: `amount` fractions in [0, 1).  order: `amount` different indices from 0 to `high`, as a shuffle or a sample.
    """

    kind: Literal["int", "raw", "unit", "order"]
    low: int
    high: int
    amount: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class SeenEnough(Exception):
    """Raised by a `Luck` to stop a program that keeps drawing and never waits."""


class Luck(Protocol):
    """Answers a program's calls for randomness."""

    def draw(self, request: Request) -> Sequence[float]: ...


class Draw(NamedTuple):
    request: Request
    values: Sequence[float]
    offset: int  # how much of its step's text had been shown by then


class Seeding(NamedTuple):
    """value: seeded with `value`.  again: an existing generator took the clock or entropy.  fresh: a new one did."""

    how: str
    value: str
    draws_before: int


class Step(Struct):
    """One line of input (none at the start) and all that followed until the program waited or ended."""

    typed: str | None
    text: str = ""
    draws: list[Draw] = field(default_factory=list)


class Transcript(Struct):
    clock: int = 0
    steps: list[Step] = field(default_factory=list)
    state: State = "running"
    cause: str = ""  # of a crash, a runaway or an unclear state, in plain words
    seedings: list[Seeding] = field(default_factory=list)
    lacks: str = ""  # what the program needed and this machine cannot do
    pictures: bool = False  # it tried to show an image or a figure

    @property
    def broke(self) -> bool:
        return self.state in BROKEN

    @property
    def draws(self) -> list[Draw]:
        return [draw for step in self.steps for draw in step.draws]

    def echoed(self, start: int = 0, stop: int | None = None) -> str:
        """Those steps as a person would have seen them, with the typed input in place."""
        return "".join(
            step.text if step.typed is None else f"{step.typed}\n{step.text}" for step in self.steps[start:stop]
        )
