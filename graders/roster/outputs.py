"""Writes everything that the instructor takes away, from the stored results and the overrides."""

import shutil
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from ..errors import CroupierError
from ..languages.base import Source
from ..languages.submission import open_submission
from ..reports.dashboard import clear_own_pages, write_dashboard, write_source_page
from ..reports.student_page import student_page
from .feedback import NO_WAY_BACK, Feedback
from .gradebook.filling import Gradebook
from .keeping import keeping_hand_edits
from .overrides import Overrides
from .records import StudentRecord
from .similarity import find_similar
from .standing import GradedClass
from .summary import Summary, summarise
from .tables import write_grades, write_results


def write_outputs(graded: GradedClass) -> Summary:
    with graded.out.in_turn("outputs"), keeping_hand_edits(graded.out):
        overrides = graded.overrides()
        members = graded.members(overrides)
        summary = _write_all(replace(graded, roster=structs.replace(graded.roster, submissions=members)), overrides)
    summary.removed = len(graded.roster.submissions) - len(members)
    return summary


def _write_all(graded: GradedClass, overrides: Overrides) -> Summary:
    assignment, roster, out = graded.assignment, graded.roster, graded.out
    summary = summarise(roster.platform, graded.records(overrides), overrides)
    with out.replacing(out.grades) as file:
        write_grades(file, assignment, graded.records(overrides))
    with out.replacing(out.results) as file:
        write_results(file, assignment, roster.platform, graded.records(overrides))
    if roster.gradebook:
        students = [submission.student for submission in roster.submissions]
        gradebook = Gradebook(out.gradebook_copy.read_bytes(), roster.gradebook, assignment, roster.platform, students)
        filled, summary.gradebook = gradebook.fill(graded.records(overrides))
        out.write(out.filled_gradebook, filled)
    if left_out := _write_reports(graded, graded.records(overrides)):
        summary.notes[NO_WAY_BACK] = left_out
    clear_own_pages(out.root)
    write_dashboard(out.root, assignment, graded.records(overrides), find_similar(_programs(graded), assignment))
    return summary


def _write_reports(graded: GradedClass, records: Iterable[StudentRecord]) -> list[str]:
    """Returns the students who have no file in the feedback zip."""
    out = graded.out
    shutil.rmtree(out.reports, ignore_errors=True)  # a report must not outlast its student's place in the class
    out.reports.mkdir(exist_ok=True)
    with out.replacing(out.feedback) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        feedback = Feedback(archive, graded.assignment, graded.roster.platform)
        for record in records:
            page = student_page(record, graded.assignment)
            (out.root / record.page).write_text(page, encoding="utf-8")
            feedback.add(record, page, out.programs / record.student.key)
    return feedback.left_out


def _programs(graded: GradedClass) -> Iterator[tuple[str, Sequence[Source]]]:
    """Each is opened once, so its page of source is written on the way."""
    for submission in graded.roster.submissions:
        stored = graded.out.read_outcome(graded.roster, submission)
        # Only what a worker has opened unharmed is opened here.
        if submission.doubt or not (stored and stored.outcome.result):
            continue
        try:
            with open_submission(graded.out.root / submission.program, graded.assignment) as opened:
                sources = opened.sources
        except (CroupierError, OSError):
            continue  # the copy has been removed since
        write_source_page(graded.out.root, submission.student, sources)
        yield submission.student.key, sources
