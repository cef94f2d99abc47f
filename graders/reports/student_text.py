"""One student's report as plain text, for where a page cannot be sent."""

import textwrap

from ..assignment.model import Assignment
from ..roster.records import StudentRecord
from .visibility import without_hidden_checks
from .wording import STATUS_LABELS, group_by_cause, pending_sentence, plain_transcript, points_earned, safe_text

WIDTH = 96


def student_text(record: StudentRecord, assignment: Assignment) -> str:
    shown = without_hidden_checks(record.result)
    lines = [f"{assignment.title}: {record.score} of {record.result.max_score}"]
    if record.penalty:
        lines.append(f"That is after {record.penalty} off for lateness.")
    if shown.pending:
        lines.append(pending_sentence(shown))
    lines += [*_wrapped(record.comment), *(line for note in shown.notes for line in _wrapped(note))]
    for first, *others in group_by_cause(check for check in shown.checks if check.id not in record.comments):
        titles = first.title + (f", and {len(others)} more" if others else "")
        lines += ["", f"{STATUS_LABELS[first.status]}: {titles}", *_wrapped(first.message), *_wrapped(first.hint)]
        if first.transcript:
            lines.append(plain_transcript(first.transcript))
    lines.append("")
    for check in shown.checks:
        lines.append(f"{STATUS_LABELS[check.status]:8}{points_earned(check):>4} of {check.max_points:<3} {check.title}")
        lines += _wrapped(record.comments.get(check.id, ""), indent=" " * 20)
    return safe_text("\n".join(lines)) + "\n"


def _wrapped(text: str, indent: str = "") -> list[str]:
    return [indent + line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, WIDTH)]
