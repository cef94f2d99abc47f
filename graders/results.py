"""The grade of one submission. As JSON this is what `croupier check --json` prints, so fields are only ever added."""

from typing import Literal

from msgspec import Struct, field

SCHEMA = 1
SOURCE_CHECKS = ("header", "style")  # these read the source, and play nothing

Status = Literal["pass", "fail", "blocked", "review"]
Points = int | float  # whole, unless a person's decision gave a part of one


def rounded(points: Points) -> Points:
    """To two decimals, and with none where it is whole."""
    return int(near) if (near := round(points, 2)) == int(near) else near


class TranscriptLine(Struct, frozen=True, omit_defaults=True):
    """One line of a game: what the program showed, then what the grader typed at its end."""

    shown: str = ""
    typed: str | None = None
    aside: str = ""  # the grader's own remark, such as how many lines are left out here
    wrong: bool = False


class Question(Struct, frozen=True):
    """The one thing that the grader could not tell. Checks that share the cause carry the same id."""

    id: str
    text: str
    options: list[str] = field(default_factory=list)  # none where the answer is typed freely


class LikelyCause(Struct, frozen=True):
    """A line of the source that may explain a check that did not pass."""

    file: str
    line: int
    code: str
    advice: str = ""  # empty where it is only the line that the program crashed on


class CheckResult(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    status: Status
    points: Points
    max_points: int
    message: str = ""
    hint: str = ""
    hidden: bool = False  # students see neither this check nor its points
    transcript: list[TranscriptLine] = field(default_factory=list)
    question: Question | None = None  # for a `review` that one answer from a person may settle
    share: float = 0.0  # of its points, which a `fail` earns before they are rounded down
    by_hand: bool = False  # a person marks it, so it is `review` until they have
    breakdown: str = ""  # the error or the runaway, where that is what the marked line shows
    likely_cause: LikelyCause | None = None


class Result(Struct, frozen=True, kw_only=True):
    schema: int = SCHEMA
    assignment: str
    language: str
    score: Points
    max_score: int
    pending: Points  # the points of the checks that await a person
    checks: list[CheckResult]
    files: list[str] = field(default_factory=list)  # the sources that were graded, the main one first
    readings: dict[str, str] = field(default_factory=dict)  # which accepted reading of each open rule it follows
    confinement: str = "none"
    notes: list[str] = field(default_factory=list)
