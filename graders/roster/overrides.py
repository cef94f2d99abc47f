"""overrides.toml: the instructor's decisions, the late policy and extensions. People edit it; `review` adds to it."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time
from importlib.resources import files
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field, structs

from ..assignment.model import Assignment
from ..assignment.toml_files import read_toml
from ..assignment.validation import choose, convert, respell_keys
from ..errors import CroupierError, refuse_newer_format
from ..text_files import decode_text
from .downloads.reading import slug
from .records import Student
from .store import OutFolder

FORMAT = 1
MAX_BYTES = 8 * 2**20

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


class Decision(Struct, kw_only=True):
    student: Any
    check: Any  # an id, or a list of them
    verdict: Literal["pass", "fail"] | UnsetType = UNSET
    points: Annotated[int, Meta(ge=0, le=1000)] | UnsetType = UNSET
    comment: Any = ""
    submission: str | UnsetType = UNSET  # the digest of the files that the decision is about


class OverridesFile(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    late: LatePolicy = field(default_factory=LatePolicy)
    students: dict[str, StudentTerms] = field(default_factory=dict)
    decision: list[Any] = field(default_factory=list)


class Overrides(Struct):
    late: LatePolicy
    terms: dict[str, StudentTerms] = field(default_factory=dict)  # by student's key
    decisions: dict[str, list[Decision]] = field(default_factory=dict)  # by student's key; one check each, in order


def read_overrides(out: OutFolder, assignment: Assignment, students: Sequence[Student]) -> Overrides:
    """Writes the commented template where there is no file yet."""
    if not out.overrides.exists():
        out.write(out.overrides, files(__package__).joinpath("overrides.toml").read_bytes())
    try:
        return _read(read_toml(out.overrides, MAX_BYTES), assignment, students)
    except CroupierError as error:
        raise CroupierError(f"{out.overrides}: {error}") from None


def add_decision(out: OutFolder, decision: Decision) -> None:
    """Appends, which keeps the instructor's own layout and comments."""
    text = decode_text(out.overrides.read_bytes())
    heading = re.search(r"^\s*(\[\[\s*decision\s*\]\])", text, re.IGNORECASE | re.MULTILINE)
    lines = [heading[1] if heading else "[[decision]]"]
    for key, value in structs.asdict(decision).items():
        if value not in (UNSET, ""):
            # JSON's strings, numbers and lists are TOML's too, but for DEL.
            lines.append(f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", ""))
    out.write(out.overrides, "\n".join([text.rstrip("\n\x1a"), "", *lines, ""]).encode(errors="replace"))


def _read(table: dict[str, Any], assignment: Assignment, students: Sequence[Student]) -> Overrides:
    refuse_newer_format(table.get("format"), FORMAT)
    if isinstance(respell_keys(table, OverridesFile.__struct_fields__).get("decision"), dict):
        raise CroupierError("each decision is headed [[decision]], with two brackets.")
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
    for number, entry in enumerate(written.decision, 1):
        try:
            decision = convert(entry, Decision, "decision")
            key = finder.key(str(decision.student), "`student`")
            overrides.decisions.setdefault(key, []).extend(_for_each_check(decision, assignment))
        except CroupierError as error:
            raise CroupierError(f"[[decision]] number {number}: {error}") from None
    return overrides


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
        return keys[0] if keys else choose(written, self._keys, f"{place}: nobody in the download is `{written}`")


def _for_each_check(decision: Decision, assignment: Assignment) -> list[Decision]:
    if (decision.verdict is UNSET) == (decision.points is UNSET):
        raise CroupierError('give either `points` or `verdict` ("pass" or "fail").')
    worth = {row.id: row.points for row in assignment.rubric}
    names = decision.check if isinstance(decision.check, list) else [decision.check]
    checks = [choose(str(name), worth, f"`check` names `{name}`, which is not in the rubric") for name in names]
    for check in checks:
        if decision.points is not UNSET and decision.points > worth[check]:
            raise CroupierError(f"`points` is {decision.points}, but `{check}` is worth {worth[check]}.")
    return [structs.replace(decision, check=check, comment=_comment(decision.comment)) for check in checks]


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
