"""What a reader saw on a screen, and what a check found. Only the referee turns these into a verdict."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from msgspec import Struct

from ..results import Question
from ..terminal.transcript import Transcript
from .verdicts import Evidence

Value = TypeVar("Value", covariant=True)


class Seen(Struct, Generic[Value], frozen=True):
    """A number or a text that stands on that line."""

    value: Value
    line: Evidence


class Absent(Struct, frozen=True):
    """What the rules call for is not there: games that differ in it have screens that do not."""

    line: Evidence


class Unreadable(Struct, frozen=True):
    """The screen may hold it in a form that the grader cannot read."""

    why: str
    line: Evidence | None = None
    question: Question | None = None  # the one answer from a person that would settle it


class Right(Struct, frozen=True):
    """A situation was played, and the screen agreed with the rules."""

    situation: Hashable = None
    hint: str = ""


class Fault(Struct, frozen=True):
    """The screen disagrees with the rules.

    `expected` tells the situation and what the rules give, and attributes no value to the program. The referee adds
    "; your program showed X." for what was `Seen`, so then it ends with no full stop.
    """

    expected: str
    found: Seen[int] | Seen[str] | Absent
    hint: str
    share: float = 0.0  # of the points, for work that is half done


class Crash(Struct, frozen=True):
    """The run broke down at its last step. `situation` is a sentence on what was being played."""

    situation: str
    run: Transcript
    hint: str = "Run it yourself with the same keys, and read the error from its last line up."


class Blocked(Struct, frozen=True):
    """An earlier fault, which `cause` names, keeps the situation from being reached."""

    cause: str
    line: Evidence | None = None


Finding = Right | Fault | Crash | Blocked | Unreadable
