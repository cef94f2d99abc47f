"""One student's report as a self-contained page. It holds nothing of any other student, or of a hidden check."""

from ..assignment.model import Assignment
from ..results import Result, rounded
from ..roster.records import StudentRecord
from .causes import causes_of
from .pages import page_template
from .readings import reading_sentences
from .visibility import without_hidden_checks
from .wording import UNCONFINED, pending_sentence


def student_page(record: StudentRecord, assignment: Assignment) -> str:
    """The report that an instructor hands back. Its total is the gradebook's, so it has the hidden checks' sum."""
    return _render(record.result, assignment.title, record)


def instructors_page(record: StudentRecord, assignment: Assignment) -> str:
    """The same with the hidden checks."""
    return _render(record.result, assignment.title, record, for_instructor=True)


def result_page(result: Result) -> str:
    """The report of a student's own `check`."""
    return _render(result, result.assignment.capitalize(), None)


def _render(result: Result, title: str, record: StudentRecord | None, *, for_instructor: bool = False) -> str:
    shown = result if for_instructor else without_hidden_checks(result)
    total = result if record else shown
    causes = causes_of(shown.checks, record.comments if record else {})
    problem = record.problem if record else ""
    return page_template("student.html").render(
        title=title,
        result=shown,
        record=record,
        for_instructor=for_instructor,
        score=record.score if record else shown.score,
        total=total,
        hidden_points=rounded(total.score - shown.score),
        causes=causes,
        next_step=next((cause for cause in causes[:1] if cause.advice and not problem), None),
        explained={check.id: cause.first.id for cause in causes for check in cause.checks},
        notes=result.notes if record else shown.notes,
        readings=reading_sentences(shown.readings),
        problem="" if any(problem in check.message for check in shown.checks) else problem,
        pending=pending_sentence(total) if total.pending else "",
        warning=UNCONFINED if record is None and shown.confinement == "none" else "",
    )
