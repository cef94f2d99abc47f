"""What the dashboard needs of a class. It keeps a short row for each student, and no transcripts."""

import re
from collections import Counter
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from ..assignment.model import Assignment, RubricRow
from ..results import CheckResult, Points, Status
from ..roster.records import Student, StudentRecord
from .wording import group_by_cause, shortened

BINS = 10
MAX_MESSAGE = 240  # characters; the student's page has the whole
FEWEST_ALIKE = 3
# What differs between programs with one fault: their words, lines, numbers and players' names.
PARTICULARS = re.compile(r'"[^"\n]*"|\([^()\n]*, line \d+\)|\d+|\b[A-Z]\w*|\s')
EXPECTED_AND_SHOWN = re.compile(r"(\d{1,9})\D*; [^;\d]*?(-?\d{1,9})\.$")


class Cell(NamedTuple):
    status: Status
    points: Points
    message: str


class Row(NamedTuple):
    student: Student
    page: str
    language: str
    score: Points
    pending: Points
    penalty: Points
    problem: str
    cells: list[Cell]  # in the rubric's order


class OpenVerdict(NamedTuple):
    row: Row
    checks: list[str]
    points: Points
    cause: str


class CommonFault(NamedTuple):
    check: RubricRow
    students: int
    example: str


class Bin(NamedTuple):
    lowest: int
    highest: int
    final: int
    open: int

    @property
    def students(self) -> int:
        return self.final + self.open


@dataclass
class ClassSummary:
    assignment: Assignment
    rows: list[Row] = field(default_factory=list)
    queue: list[OpenVerdict] = field(default_factory=list)

    def add(self, record: StudentRecord) -> None:
        checks = {check.id: check for check in record.result.checks}
        row = Row(
            student=record.student,
            page=record.page,
            language=record.result.language,
            score=record.score,
            pending=record.pending,
            penalty=record.penalty,
            problem=shortened(record.problem, MAX_MESSAGE),
            cells=[_cell(checks[check.id]) for check in self.assignment.rubric],
        )
        self.rows.append(row)
        for group in group_by_cause(check for check in checks.values() if check.status == "review"):
            points = sum(check.max_points - check.points for check in group)
            cause = shortened(
                f"To mark by hand: {group[0].title}" if group[0].by_hand else group[0].message, MAX_MESSAGE
            )
            self.queue.append(OpenVerdict(row, [check.id for check in group], points, cause))

    def median_score(self) -> float | None:
        """Of the final grades of those who handed in a program."""
        scores = [row.score for row in self.rows if not row.pending and not row.problem]
        return median(scores) if scores else None

    def distribution(self) -> list[Bin]:
        """Equal bands of whole points. Full marks stand alone, since so many students earn them."""
        top = self.assignment.max_score
        width = -(-top // BINS)
        bands = [(lowest, min(lowest + width, top) - 1) for lowest in range(0, top, width)] + [(top, top)]
        final = Counter(min(int(row.score), top) for row in self.rows if not row.pending)
        unsettled = Counter(min(int(row.score), top) for row in self.rows if row.pending)
        return [
            Bin(low, high, *(sum(scores[score] for score in range(low, high + 1)) for scores in (final, unsettled)))
            for low, high in bands
        ]

    def faults(self) -> list[CommonFault]:
        """The checks that were seen to fail, commonest first. A blocked check is an echo of another's fault."""
        faults = []
        for column, check in enumerate(self.assignment.rubric):
            if messages := [row.cells[column].message for row in self.rows if row.cells[column].status == "fail"]:
                faults.append(CommonFault(check, len(messages), Counter(messages).most_common(1)[0][0]))
        return sorted(faults, key=lambda fault: -fault.students)

    def shared_faults(self) -> list[CommonFault]:
        """The checks that more than half of the programs fail alike. That points away from the students."""
        played = self.programs_played()
        faults = []
        for column, check in enumerate(self.assignment.rubric):
            ways: dict[object, list[str]] = {}
            for cell in (row.cells[column] for row in self.rows):
                if cell.status == "fail" and cell.message and not check.by_hand:
                    ways.setdefault(_way_of_failing(cell.message), []).append(cell.message)
            alike = max(ways.values(), key=len, default=[])
            if len(alike) >= FEWEST_ALIKE and 2 * len(alike) > played:
                faults.append(CommonFault(check, len(alike), alike[0]))
        return faults

    def programs_played(self) -> int:
        return sum(not row.problem for row in self.rows)


def _way_of_failing(message: str) -> tuple[str, int]:
    """The same words, and where a number is wrong, wrong by the same amount."""
    numbers = EXPECTED_AND_SHOWN.search(message)
    return PARTICULARS.sub("", message), int(numbers[2]) - int(numbers[1]) if numbers else 0


def _cell(check: CheckResult) -> Cell:
    explained = check.status in ("fail", "review")
    return Cell(check.status, check.points, shortened(check.message, MAX_MESSAGE) if explained else "")
