"""What a check concludes, before points are attached."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from ..results import Question, Status
from ..terminal.transcript import Transcript


class Evidence(NamedTuple):
    """A place in a run. Reports mark the line there, and a replay stops at it."""

    transcript: Transcript
    step: int = -1
    offset: int | None = None  # into that step's text; None for its last line


class Verdict(Struct, frozen=True):
    status: Status
    message: str = ""
    hint: str = ""
    evidence: Evidence | None = None
    share: float = 0.0  # of the points, for a fail that earns a part
    question: Question | None = None


class Judgement(Struct):
    verdicts: dict[str, Verdict]
    readings: dict[str, str] = field(default_factory=dict)


def passed(message: str = "", hint: str = "") -> Verdict:
    return Verdict("pass", message, hint)


def failed(message: str, hint: str, evidence: Evidence | None = None) -> Verdict:
    return Verdict("fail", message, hint, evidence)


def blocked(message: str, evidence: Evidence | None = None) -> Verdict:
    """The program's own failure left nothing to judge."""
    return Verdict("blocked", message, evidence=evidence)


def unsure(message: str, evidence: Evidence | None = None) -> Verdict:
    """The grader cannot tell, so a person decides."""
    return Verdict("review", message, evidence=evidence)


def beyond_this_machine(feature: str) -> str:
    return f"The grader cannot run all of this program here: {feature}"


def listed(items: Iterable[object], link: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {link} {last}" if others else last
