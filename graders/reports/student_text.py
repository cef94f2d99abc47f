"""One student's report as plain text, for where a page cannot be sent."""

import textwrap

from ..assignment.model import Assignment
from ..results import rounded
from ..roster.records import StudentRecord
from .causes import causes_of
from .readings import reading_sentences
from .visibility import without_hidden_checks
from .wording import pending_sentence, plain_transcript, points_earned, safe_text, status_label

WIDTH = 96


def student_text(record: StudentRecord, assignment: Assignment) -> str:
    shown = without_hidden_checks(record.result)
    whole = record.result
    lines = [f"{assignment.title}: {record.score} of {whole.max_score}"]
    if record.penalty:
        lines.append(f"That is after {record.penalty} off for lateness.")
    for adjusted in record.adjustments:
        lines += _wrapped(f"{adjusted.points:+g} from your instructor: {adjusted.reason}")
    if whole.pending:
        lines += _wrapped(pending_sentence(whole))
    lines += _wrapped("\n".join([record.comment, *whole.notes]))
    for number, cause in enumerate(causes_of(shown.checks, record.comments)):
        first, place = cause.first, cause.likely_cause
        lines += ["", f"{status_label(first)}: {cause.title}", *_wrapped(f"{cause.comment or ''}\n{first.message}")]
        if cause.advice:
            lines += _wrapped(f"{'Hint' if number else 'Do this next'}: {cause.advice}")
        if place:
            lines.append(f"{place.file}, line {place.line}: {place.code}")
        if first.transcript:
            lines.append(plain_transcript(first.transcript))
    lines.append("")
    for check in shown.checks:
        lines.append(f"{status_label(check):13}{points_earned(check):>4} of {check.max_points:<3} {check.title}")
    if len(whole.checks) > len(shown.checks):
        lines.append(f"{rounded(whole.score - shown.score):17} of {whole.max_score - shown.max_score:<3} Hidden checks")
    return safe_text("\n".join(lines + reading_sentences(shown.readings))) + "\n"


def _wrapped(text: str) -> list[str]:
    return [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, WIDTH)]
