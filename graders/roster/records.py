"""A graded class as the reports see it. These are also the rows of results.json, so fields are only ever added."""

from datetime import datetime

from msgspec import Struct, field

from ..results import Points, Result


class Student(Struct, frozen=True, kw_only=True):
    """Whose submission this is, as far as the download says."""

    key: str  # unique in the class, the same on every run, and safe as a file name
    name: str
    id: str = ""  # the platform's; plain folders have none
    email: str = ""
    feedback_name: str  # the path that the platform's bulk upload wants for this student's report
    submitted: datetime | None = None
    marked_late: bool = False  # Canvas gives this mark and no time
    last_attachment: int = 0  # Canvas numbers uploads in the order that they come
    notes: list[str] = field(default_factory=list)  # for the instructor: attempts passed over, names not understood

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


class Adjusted(Struct, frozen=True):
    points: Points
    reason: str


class StudentRecord(Struct, frozen=True, kw_only=True):
    """One student's final standing.

    `result` always has every check of the rubric, with the instructor's decisions applied to its statuses, points
    and totals. With nothing to grade, each check is `blocked`; where the grader failed, each is `review`.
    """

    student: Student
    page: str  # the report's path from the out folder, with forward slashes; it needs URL quoting
    result: Result
    problem: str = ""  # why nothing was graded: only a PDF, an empty file, a fault of the grader
    comments: dict[str, str] = field(default_factory=dict)  # by the id of each check that a person decided; may be ""
    decided_by: dict[str, str] = field(default_factory=dict)  # by the same ids, where the decision says who made it
    comment: str = ""  # the instructor's, on the whole submission
    days_late: int = 0  # started days past this student's own due date; 1 for Canvas's mark
    penalty: Points = 0  # the points taken off for lateness
    adjustments: list[Adjusted] = field(default_factory=list)
    score: Points  # result.score less the penalty, then adjusted; final only when nothing is pending
    pending: Points

    @property
    def adjustment(self) -> Points:
        return sum(adjusted.points for adjusted in self.adjustments)

    @property
    def is_open(self) -> bool:
        """Whether a verdict awaits a person. A check worth no points holds up no grade."""
        return self.pending > 0
