"""Marking a graded class, alike for the terminal and the browser. Any number of people may be at it at once."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec import structs
from rich.console import Console

from ..assignment.loading import load_assignment
from ..assignment.model import Assignment
from ..assignment.toml_files import read_toml
from ..errors import CroupierError
from ..results import Points
from ..terminal.access import closed
from .batch import grade_batch
from .causes import Cause, open_causes
from .classroom import require_confinement
from .digests import assignment_digest, grader_digest
from .keeping import move_in_programs
from .overrides import (
    MAX_BYTES,
    MAX_COMMENT,
    MAX_POINTS,
    Adjustment,
    Answer,
    Decision,
    Entry,
    Overrides,
    add_decision,
    half_points,
)
from .records import Student, StudentRecord
from .standing import NOT_REGRADED, GradedClass
from .store import OutFolder, Roster, Submission
from .undoing import take_back

MAX_STOCK_COMMENTS = 9
MAX_ANSWER = 200


class OvertakenError(CroupierError):
    """Someone else has decided what a marker was looking at."""


class Overview(NamedTuple):
    """Where one student stands. It has no transcripts, so the whole class's can be kept in memory."""

    student: Student
    score: Points
    pending: Points
    open_causes: dict[tuple[str, ...], tuple[str, ...] | None]  # the signature of each, by the ids of its checks
    lost: frozenset[str]  # the checks that are settled, and did not pass


class _State(NamedTuple):
    text: bytes
    overrides: Overrides
    members: dict[str, Submission]


@contextmanager
def open_desk(root: Path, *, allow_unconfined: bool = False) -> Iterator["Desk"]:
    out = OutFolder(root)
    if not out.roster.is_file():
        raise CroupierError(f"{root} holds no graded class. Give the folder that was `croupier grade`'s --out.")
    with out.locked(shared=True):
        roster = out.read_roster()
        assert roster
        with out.in_turn("marking"):
            move_in_programs(out, roster)
        desk = Desk(GradedClass(_assignment_as_graded(roster, out), roster, out), allow_unconfined)
        with closed(root, desk.graded.assignment.file.parent, *roster.private_places):
            desk.grade_with_answers(list(desk.members))
            yield desk


def _assignment_as_graded(roster: Roster, out: OutFolder) -> Assignment:
    """The original has its starter files beside it. Our copy serves where it has moved or changed."""
    copy = load_assignment(out.assignment_copy)
    # Another release may have summed up the same file differently.
    if assignment_digest(copy) != roster.assignment_digest and roster.grader_digest == grader_digest():
        raise CroupierError(f"the grading in {out.root} is not finished. Run the same `croupier grade` again.")
    with suppress(CroupierError):
        original = load_assignment(Path(roster.assignment_file))
        if structs.replace(original, file=copy.file, rules_file=copy.rules_file) == copy:
            return original
    return copy


class Desk:
    def __init__(self, graded: GradedClass, allow_unconfined: bool) -> None:
        self.graded = graded
        self.allow_unconfined = allow_unconfined
        self._state: _State | None = None
        self._overviews: dict[str, tuple[object, Overview]] = {}

    @property
    def members(self) -> dict[str, Submission]:
        return self._now().members

    def program(self, key: str) -> Path:
        return self.graded.out.root.resolve() / self.members[key].program

    def record(self, key: str) -> StudentRecord:
        state = self._now()
        return self.graded.record(state.members[key], state.overrides)

    def entries(self, key: str) -> list[Entry]:
        return self._now().overrides.entries(key)

    def overviews(self) -> list[Overview]:
        state = self._now()
        return [self._overview(submission, state.overrides) for submission in state.members.values()]

    def sharing(self, key: str, cause: Cause) -> list[Student]:
        """The others for whom the same checks are open for the same reason."""
        others = [overview for overview in self.overviews() if overview.student.key != key] if cause.signature else []
        return [overview.student for overview in others if cause.signature in overview.open_causes.values()]

    def stock_comments(self, cause: Cause) -> list[str]:
        """The assignment's own, then those most often given on these checks."""
        listed = [text for row in self.graded.assignment.rubric if row.id in cause.ids for text in row.stock_comments]
        given = Counter(
            comment
            for decisions in self._now().overrides.decisions.values()
            for comment in dict.fromkeys(one.comment for one in decisions if one.comment and one.check in cause.ids)
        )
        return list(dict.fromkeys([*listed, *(comment for comment, _ in given.most_common())]))[:MAX_STOCK_COMMENTS]

    def version(self, key: str, ids: Sequence[str]) -> str:
        """Changes when anyone decides these checks or answers for this student. Take it before showing them."""
        return hashlib.sha256(ascii(self._bearing_on(key, ids)).encode()).hexdigest()[:16]

    def decide(
        self,
        marker: str,
        key: str,
        cause: Cause,
        seen: str,
        ruling: str | Mapping[str, Points],
        comment: str = "",
        also: Sequence[str] = (),
    ) -> int:
        """`ruling` is "pass", "fail", or points by check. Returns how many students it settled."""
        _refuse_longer(comment, MAX_COMMENT, "A comment")
        decisions = [structs.replace(one, comment=comment.strip()) for one in _decisions(cause, ruling)]
        with self._recording(marker, key, cause.ids, seen) as entries:
            sharing = self.sharing(key, cause) if also else []
            keys = [key, *(student.key for student in sharing if student.key in also)]
            for each in keys:
                digest = self.members[each].digest
                entries += [structs.replace(one, student=each, submission=digest) for one in decisions]
        return len(keys)

    def answer(self, marker: str, key: str, cause: Cause, seen: str, answer: str) -> None:
        require_confinement(self.allow_unconfined)
        _refuse_longer(answer, MAX_ANSWER, "An answer")
        with self._recording(marker, key, cause.ids, seen) as entries:
            if not (question := cause.question):
                raise CroupierError("The grader has no question about this.")
            if question.options and answer not in question.options:
                raise CroupierError(f"The answer must be one of: {', '.join(question.options)}.")
            entries.append(
                Answer(student=key, question=question.id, answer=answer, submission=self.members[key].digest)
            )
        self.grade_with_answers([key])

    def adjust(self, marker: str, key: str, points: Points, reason: str) -> None:
        _refuse_longer(reason, MAX_COMMENT, "A reason")
        if not reason.strip():
            raise CroupierError("An adjustment needs a reason, which the student will see.")
        adjustment = Adjustment(
            student=key, points=half_points(points, "adjustment", -MAX_POINTS), reason=reason.strip()
        )
        with self._recording(marker, key) as entries:
            entries.append(adjustment)

    def last_act(self, marker: str) -> list[Entry]:
        """All that this marker recorded last, in this review or an earlier one."""
        own = [entry for key in self.members for entry in self.entries(key) if entry.by == marker and entry.at]
        latest = max((str(entry.at) for entry in own), default="")
        return [entry for entry in own if entry.at == latest]

    def undo(self, marker: str) -> list[Entry]:
        out = self.graded.out
        with out.in_turn("marking"):
            if not (entries := self.last_act(marker)):
                raise CroupierError(f"{marker} has recorded nothing to undo.")
            lists = [value for value in read_toml(out.overrides, MAX_BYTES).values() if isinstance(value, list)]
            stamps = [(table.get("by"), table.get("at")) for tables in lists for table in tables]
            take_back(out, marker, entries[0].at, stamps.count((marker, entries[0].at)))
        if isinstance(entries[0], Answer):
            self._grade([self.members[entries[0].student]])
        return entries

    def grade_with_answers(self, keys: Sequence[str]) -> None:
        self._grade([self.members[key] for key in keys if self.members[key].answers])

    def _grade(self, submissions: list[Submission]) -> None:
        graded = self.graded
        if lacking := [one for one in submissions if not graded.out.read_outcome(graded.roster, one)]:
            require_confinement(self.allow_unconfined)
            grade_batch(graded, lacking, 1, Console(quiet=True))

    @contextmanager
    def _recording(self, marker: str, key: str, ids: Sequence[str] = (), seen: str = "") -> Iterator[list[Entry]]:
        with self.graded.out.in_turn("marking"):
            if ids and seen != self.version(key, ids):
                latest = max(self._bearing_on(key, ids), key=lambda entry: str(entry.at), default=None)
                who = latest.by if latest and latest.by else "Someone"
                raise OvertakenError(f"{who} changed this while you were looking at it. Nothing of yours was recorded.")
            entries: list[Entry] = []
            yield entries
            at = self._next_stamp(marker)
            add_decision(self.graded.out, *(structs.replace(entry, by=marker, at=at) for entry in entries))

    def _next_stamp(self, marker: str) -> str:
        """Later than the marker's last, whatever the clock has done since."""
        now = datetime.now(UTC)
        with suppress(IndexError, TypeError, ValueError):
            now = max(now, datetime.fromisoformat(self.last_act(marker)[0].at) + timedelta(milliseconds=1))
        return now.isoformat(" ", "milliseconds")

    def _bearing_on(self, key: str, ids: Sequence[str]) -> list[Entry]:
        overrides = self._now().overrides
        return [*(one for one in overrides.decisions.get(key, []) if one.check in ids), *overrides.answers.get(key, [])]

    def _now(self) -> _State:
        text, state = self.graded.out.overrides_bytes(), self._state
        if not state or state.text != text:
            overrides = self.graded.overrides()
            members = {one.student.key: one for one in self.graded.members(overrides)}
            self._state = state = _State(text, overrides, members)
        return state

    def _overview(self, submission: Submission, overrides: Overrides) -> Overview:
        key = submission.student.key
        basis = (overrides.late, overrides.terms.get(key), overrides.entries(key))
        if key in self._overviews and self._overviews[key][0] == basis:
            return self._overviews[key][1]
        record = self.graded.record(submission, overrides)
        lost = frozenset(check.id for check in record.result.checks if check.status in ("fail", "blocked"))
        causes = {cause.ids: cause.signature for cause in open_causes(record.result)}
        overview = Overview(record.student, record.score, record.pending, causes, lost)
        if record.problem != NOT_REGRADED:
            self._overviews[key] = (basis, overview)
        return overview


def read_points(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        raise CroupierError(f"`{text[:20]}` is not a number of points.") from None


def _decisions(cause: Cause, ruling: str | Mapping[str, Points]) -> list[Decision]:
    if isinstance(ruling, str):
        return [Decision(student="", check=list(cause.ids), verdict="pass" if ruling == "pass" else "fail")]
    if not ruling:
        raise CroupierError("Give the points, or pass or fail.")
    return [
        Decision(
            student="",
            check=check.id,
            points=half_points(ruling[check.id], check.id, highest=check.max_points),
            out_of=check.max_points,
        )
        for check in cause.checks
        if check.id in ruling
    ]


def _refuse_longer(text: str, limit: int, what: str) -> None:
    if len(text) > limit:
        raise CroupierError(f"{what} may have up to {limit:,} characters.")
