"""What the instructor is told when the outputs are written."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from ..reports.wording import counted, safe_text
from .downloads.reading import NO_PLATFORM
from .gradebook.filling import GradebookReport
from .overrides import Overrides
from .records import StudentRecord
from .store import OutFolder

MAX_NAMES_A_NOTE = 10
NO_TIME = "No time of submission is known, so `due` was not applied. Set `days_late` for those who were late."
NO_DUE = "`percent_per_day` is set and `due` is not, so nobody was counted late."


@dataclass
class Summary:
    platform: str
    students: int = 0
    open_students: int = 0
    removed: int = 0
    graded_afresh: int | None = None
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # each with whom it is about
    gradebook: GradebookReport | None = None


def summarise(platform: str, records: Iterable[StudentRecord], overrides: Overrides) -> Summary:
    summary = Summary(platform)
    for record in records:
        student = record.student
        summary.students += 1
        summary.open_students += record.is_open
        notes = [record.problem, *student.notes]
        if overrides.late.percent_per_day and platform != "Canvas" and student.key not in overrides.terms:
            notes.append(NO_TIME if not student.submitted else "" if overrides.late.due else NO_DUE)
        for note in filter(None, notes):
            summary.notes[note].append(student.label)
    return summary


def print_summary(console: Console, summary: Summary, out: OutFolder) -> None:
    def say(text: str, style: str = "") -> None:
        console.print(Text(safe_text(text), style), soft_wrap=True)

    source = "plain files and folders" if summary.platform == NO_PLATFORM else f"a {summary.platform} download"
    afresh = "" if summary.graded_afresh is None else f"; {counted(summary.graded_afresh, 'submission')} graded now"
    say(f"{counted(summary.students, 'student')} from {source}{afresh}.", "bold")
    if summary.removed:
        say(f"  {out.overrides.name} leaves out {counted(summary.removed, 'removed student')}.")
    for note, names in summary.notes.items():
        more = f" and {len(names) - MAX_NAMES_A_NOTE} more" if len(names) > MAX_NAMES_A_NOTE else ""
        say(f"  {', '.join(names[:MAX_NAMES_A_NOTE])}{more}: {note}")
    if report := summary.gradebook:
        say(f"{report.heading}.", "bold")
        for label, names in report.lists.items():
            say(f"  {label}: {'; '.join(names)}")
    if out.kept_now:
        more = f" and {len(out.kept_now) - 1} more" if len(out.kept_now) > 1 else ""
        say(f"Kept:      {out.kept_now[0]}{more}, since it was replaced or may hold your edits", "yellow")
    say(f"Dashboard: {out.dashboard}")
    say(f"Grades:    {out.grades}")
    say(f"Feedback:  {out.feedback}")
    if report:
        say(f"Gradebook: {out.filled_gradebook}")
    if summary.open_students:
        command = f"croupier review {shlex.quote(str(out.root))}"
        say(f"Open verdicts hold up {counted(summary.open_students, 'grade')}. Next: {command}", "bold yellow")
