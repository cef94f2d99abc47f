"""How late a submission is, and what that costs."""

from datetime import timedelta

from msgspec import UNSET

from ..results import Points
from .overrides import LatePolicy, StudentTerms
from .records import Student

DAY = timedelta(days=1)


def days_late(student: Student, policy: LatePolicy, terms: StudentTerms) -> int:
    """Days begun since the student's own due date. The due minute itself is on time."""
    if terms.days_late is not UNSET:
        return terms.days_late
    due = terms.due or policy.due
    if not (due and student.submitted):
        return int(student.marked_late and not terms.extension_days and not terms.due)
    submitted = student.submitted.replace(second=0, microsecond=0)
    if not (submitted.tzinfo and due.tzinfo):
        submitted, due = submitted.replace(tzinfo=None), due.replace(tzinfo=None)
    overdue: timedelta = submitted - due - timedelta(days=terms.extension_days, minutes=policy.grace_minutes)
    return max(0, -(-overdue // DAY))


def penalty(days: int, policy: LatePolicy, score: Points, max_score: int) -> Points:
    """Whole points, rounded in the student's favour."""
    return min(score, max_score * min(days * policy.percent_per_day, policy.max_percent) // 100)
