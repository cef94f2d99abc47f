"""What a reader saw on a screen, and what a check found. Only the referee turns these into a verdict."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..results import Question
from ..terminal.transcript import Transcript
from .verdicts import Evidence

Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True)
class Seen(Generic[Value]):
    """A number or a text that stands on that line."""

    value: Value
    line: Evidence


@dataclass(frozen=True)
class Absent:
    """What the rules call for is not there: games that differ in it have screens that do not."""

    line: Evidence


@dataclass(frozen=True)
class Unreadable:
    """The screen may hold it in a form that the grader cannot read."""

    why: str
    line: Evidence | None = None
    question: Question | None = None  # the one answer from a person that would settle it


@dataclass(frozen=True)
class Right:
    """A situation was played, and the screen agreed with the rules."""

    situation: Hashable = None
    hint: str = ""


@dataclass(frozen=True)
class Fault:
    """The screen disagrees with the rules.

    `expected` tells the situation and what the rules give, and attributes no value to the program. The referee adds
    "; your program showed X." for what was `Seen`, so then it ends with no full stop.
    """

    expected: str
    found: Seen[int] | Seen[str] | Absent
    hint: str
    share: float = 0.0  # of the points, for work that is half done


@dataclass(frozen=True)
class Crash:
    """The run broke down at its last step. `situation` is a sentence on what was being played."""

    situation: str
    run: Transcript
    hint: str = "Run it yourself with the same keys, and read the error from its last line up."


@dataclass(frozen=True)
class Blocked:
    """An earlier fault, which `cause` names, keeps the situation from being reached."""

    cause: str
    line: Evidence | None = None


Finding = Right | Fault | Crash | Blocked | Unreadable
