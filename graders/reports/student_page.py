"""One student's report as a self-contained page. It holds nothing of any other student, or of a hidden check."""

from ..assignment.model import Assignment
from ..results import Result, rounded
from ..roster.records import StudentRecord
from .pages import page_template
from .visibility import without_hidden_checks
from .wording import UNCONFINED, group_by_cause, pending_sentence


def student_page(record: StudentRecord, assignment: Assignment) -> str:
    """The report that an instructor hands back."""
    return _render(record.result, assignment.title, record)


def result_page(result: Result) -> str:
    """The report of a student's own `check`."""
    return _render(result, result.assignment.capitalize(), None)


def _render(result: Result, title: str, record: StudentRecord | None) -> str:
    shown = without_hidden_checks(result)
    comments = record.comments if record else {}
    causes = group_by_cause(check for check in shown.checks if check.id not in comments)
    decided = [[check] for check in shown.checks if check.id in comments]
    problem = record.problem if record else ""
    return page_template("student.html").render(
        title=title,
        result=shown,
        record=record,
        score=rounded(max(0, shown.score + (record.adjustment - record.penalty if record else 0))),
        groups=causes + decided,
        explained={check.id: group[0].id for group in causes + decided for check in group},
        comments=comments,
        problem="" if any(problem in check.message for check in shown.checks) else problem,
        pending=pending_sentence(shown) if shown.pending else "",
        warning=UNCONFINED if record is None and shown.confinement == "none" else "",
    )
