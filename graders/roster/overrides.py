"""overrides.toml: the instructor's decisions, the late policy and extensions. People edit it; `review` adds to it."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from importlib.resources import files
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field, structs

from ..assignment.model import Assignment
from ..assignment.toml_files import read_toml
from ..assignment.validation import choose, convert, respell_keys
from ..errors import CroupierError, refuse_newer_format
from ..results import Points, rounded
from ..text_files import decode_text
from .names import slug
from .records import Student
from .store import OutFolder
from .worth import Worths

FORMAT = 1
MAX_BYTES = 8 * 2**20
MAX_POINTS = 1000
MAX_COMMENT = 5000
HEADINGS = ("decision", "answer", "adjustment")

Percent = Annotated[int, Meta(ge=0, le=100)]
Days = Annotated[int, Meta(ge=0, le=1000)]


class LatePolicy(Struct, frozen=True, kw_only=True):
    percent_per_day: Percent = 0
    max_percent: Percent = 100
    grace_minutes: Annotated[int, Meta(ge=0, le=100_000)] = 0
    due: Any = None  # a datetime, once read


class StudentTerms(Struct, kw_only=True):
    due: Any = None  # a datetime, once read
    extension_days: Days = 0
    days_late: Days | UnsetType = UNSET
    comment: Any = ""
    removed: bool = False


class Decision(Struct, kw_only=True):
    student: Any
    check: Any  # an id, or a list of them
    verdict: Literal["pass", "fail"] | UnsetType = UNSET
    points: Any = UNSET  # whole or half points
    out_of: Annotated[int, Meta(ge=0, le=MAX_POINTS)] | UnsetType = UNSET  # what the check was worth then
    comment: Any = ""
    submission: str | UnsetType = UNSET  # the digest of the files that the decision is about
    by: Any = ""
    at: Any = ""  # the same for all that one keystroke in `review` recorded


class Answer(Struct, kw_only=True):
    """What a person told the grader, where it could not tell."""

    student: Any
    question: Any
    answer: Any = ""  # empty is an answer too: Enter alone
    submission: str | UnsetType = UNSET
    by: Any = ""
    at: Any = ""


class Adjustment(Struct, kw_only=True):
    student: Any
    points: Any
    reason: Annotated[str, Meta(max_length=MAX_COMMENT)]
    by: Any = ""
    at: Any = ""


Entry = Decision | Answer | Adjustment


class OverridesFile(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    late: LatePolicy = field(default_factory=LatePolicy)
    students: dict[str, StudentTerms] = field(default_factory=dict)
    decision: list[Any] = field(default_factory=list)
    answer: list[Any] = field(default_factory=list)
    adjustment: list[Any] = field(default_factory=list)


class Overrides(Struct):
    late: LatePolicy
    terms: dict[str, StudentTerms] = field(default_factory=dict)  # by student's key
    decisions: dict[str, list[Decision]] = field(default_factory=dict)  # by student's key; one check each, in order
    answers: dict[str, list[Answer]] = field(default_factory=dict)  # likewise
    adjustments: dict[str, list[Adjustment]] = field(default_factory=dict)

    def entries(self, key: str) -> list[Entry]:
        return [*self.decisions.get(key, []), *self.answers.get(key, []), *self.adjustments.get(key, [])]

    def has_removed(self, student: Student) -> bool:
        return student.key in self.terms and self.terms[student.key].removed


def read_overrides(out: OutFolder, assignment: Assignment, students: Sequence[Student]) -> Overrides:
    """Writes the commented template where there is no file yet."""
    if not out.overrides.exists():
        out.write(out.overrides, files(__package__).joinpath("overrides.toml").read_bytes())
    worths = Worths(out, assignment)
    try:
        overrides = _read(read_toml(out.overrides, MAX_BYTES), assignment, students, worths)
    except CroupierError as error:
        raise CroupierError(f"{out.overrides}: {error}") from None
    worths.save()
    return overrides


def add_decision(out: OutFolder, *entries: Entry) -> None:
    """Appends them all or none, which keeps the instructor's own layout and comments."""
    text = decode_text(out.overrides.read_bytes())
    lines = [text.rstrip("\n\x1a")]
    for entry in entries:
        name = type(entry).__name__.lower()
        heading = re.search(rf"^[ \t]*(\[\[\s*{name}\s*\]\])", text, re.IGNORECASE | re.MULTILINE)
        lines += ["", heading[1] if heading else f"[[{name}]]"]
        lines += [toml_line(key, value) for key, value in structs.asdict(entry).items() if value not in (UNSET, "")]
    data = "\n".join([*lines, ""]).encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise CroupierError(f"{out.overrides} is full: its limit is {MAX_BYTES >> 20} MB.")
    out.write(out.overrides, data)


def toml_line(key: str, value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too, but for DEL."""
    return f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", "")


def _read(table: dict[str, Any], assignment: Assignment, students: Sequence[Student], worths: Worths) -> Overrides:
    refuse_newer_format(table.get("format"), FORMAT)
    for heading, value in respell_keys(table, OverridesFile.__struct_fields__).items():
        if heading in HEADINGS and isinstance(value, dict):
            raise CroupierError(f"each {heading} is headed [[{heading}]], with two brackets.")
    written = convert(table, OverridesFile)
    finder = StudentFinder(students)
    zoned = any(student.submitted and student.submitted.tzinfo for student in students)
    overrides = Overrides(structs.replace(written.late, due=_moment(written.late.due, "late.due", zoned)))
    for name, terms in written.students.items():
        key = finder.key(name, f"[students.{name}]")
        if key in overrides.terms:
            raise CroupierError(f"[students] has {key} twice.")
        due = _moment(terms.due, f"students.{name}.due", zoned)
        overrides.terms[key] = structs.replace(terms, due=due, comment=_comment(terms.comment))
    if students and all(map(overrides.has_removed, students)):
        raise CroupierError("every student is `removed`, so there is no class.")
    for number, entry in enumerate(written.answer, 1):
        with _within("answer", number):
            answer = convert(entry, Answer, "answer")
            answer.student = finder.key(str(answer.student), "`student`")
            answer.question, answer.answer = str(answer.question), str(answer.answer)
        overrides.answers.setdefault(answer.student, []).append(answer)
    for number, entry in enumerate(written.adjustment, 1):
        with _within("adjustment", number):
            adjustment = convert(entry, Adjustment, "adjustment")
            adjustment.student = finder.key(str(adjustment.student), "`student`")
            adjustment.points = half_points(adjustment.points, "points", -MAX_POINTS)
        overrides.adjustments.setdefault(adjustment.student, []).append(adjustment)
    checks = list(dict.fromkeys([*worths.now, *assignment.rules.check_titles()]))
    for decision in _decisions(written.decision, finder, checks, worths):
        overrides.decisions.setdefault(decision.student, []).append(decision)
    return overrides


def _decisions(entries: list[Any], finder: "StudentFinder", checks: list[str], worths: Worths) -> Iterator[Decision]:
    decisions: list[tuple[int, Decision]] = []
    for number, entry in enumerate(entries, 1):
        with _within("decision", number):
            decision = convert(entry, Decision, "decision")
            decision.student = finder.key(str(decision.student), "`student`")
            decisions += [(number, one) for one in _for_each_check(decision, checks) if one.check in worths.now]
    alike = Counter((one.student, one.check, one.points) for _, one in decisions if one.out_of is UNSET)
    for number, one in decisions:
        if one.points is not UNSET and one.out_of is UNSET:
            one.out_of = worths.out_of(one.student, one.check, one.points, alike[one.student, one.check, one.points])
        with _within("decision", number):
            if one.points is not UNSET and one.points > one.out_of:
                raise CroupierError(f"`points` is {one.points}, but `{one.check}` is worth {one.out_of}.")
        yield one


@contextmanager
def _within(heading: str, number: int) -> Iterator[None]:
    try:
        yield
    except CroupierError as error:
        raise CroupierError(f"[[{heading}]] number {number}: {error}") from None


class StudentFinder:
    """Finds a student by key, id or name."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._keys = dict.fromkeys(student.key for student in students)
        self._by_alias: dict[str, set[str]] = defaultdict(set)
        for student in students:
            for alias in filter(None, map(slug, (student.key, student.id, student.name, student.email))):
                self._by_alias[alias].add(student.key)

    def key(self, written: str, place: str) -> str:
        if written in self._keys:
            return written
        keys = sorted(self._by_alias.get(slug(written), ()))
        if len(keys) > 1:
            raise CroupierError(f"{place}: `{written}` could be {' or '.join(keys)}. Write one of those.")
        return keys[0] if keys else choose(written, self._keys, f"{place}: nobody in the class is `{written}`")


def _for_each_check(decision: Decision, known: Sequence[str]) -> list[Decision]:
    """`known` has the checks that are off too: a decision on one waits until it is on again."""
    if (decision.verdict is UNSET) == (decision.points is UNSET):
        raise CroupierError('give either `points` or `verdict` ("pass" or "fail").')
    points = UNSET if decision.points is UNSET else half_points(decision.points, "points")
    names = decision.check if isinstance(decision.check, list) else [decision.check]
    checks = [choose(str(name), known, f"`check` names `{name}`, which is not in the rubric") for name in names]
    comment = _comment(decision.comment)
    return [structs.replace(decision, check=check, points=points, comment=comment) for check in checks]


def half_points(value: object, key: str, lowest: int = 0, highest: int = MAX_POINTS) -> Points:
    if isinstance(value, bool) or not isinstance(value, Points) or not lowest <= value <= highest or value * 2 % 1:
        raise CroupierError(f"`{key}` must be whole or half points from {lowest} to {highest}, not {value!r:.60}.")
    return rounded(value)


def _comment(value: object) -> str:
    if not isinstance(value, str):
        raise CroupierError(f"`comment` must be text in quotes, not {value}.")
    return value.strip()


def _moment(value: object, key: str, needs_zone: bool) -> datetime | None:
    """A day alone means its end."""
    if value is None:
        return None
    text = str(value).strip()
    try:
        is_day = len(text) <= len("2030-01-31")
        moment = datetime.combine(date.fromisoformat(text), time.max) if is_day else datetime.fromisoformat(text)
    except ValueError:
        raise CroupierError(f"`{key}` is {text}. Write the year first: 2030-01-31 23:59:00.") from None
    if needs_zone and not moment.tzinfo:
        raise CroupierError(f"`{key}` needs its zone, as this download's times have one: 2030-01-31 23:59:00-05:00.")
    return moment
