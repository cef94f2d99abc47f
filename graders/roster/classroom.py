"""From a class's download to its grades, reports and gradebook."""

import shutil
from pathlib import Path

from rich.console import Console

from ..assignment.bundled import RULES_FILE
from ..assignment.model import Assignment
from ..errors import CroupierError
from ..languages.supplied import supplied_contents
from ..starters import DATA_FOLDER
from ..terminal.access import closed
from ..terminal.confinement import available_confinement
from .batch import grade_batch
from .digests import assignment_digest, grader_digest
from .downloads.reading import open_download
from .enrolment import enrol
from .gradebook.filling import Gradebook
from .gradebook.sheet import read_sheet_bytes
from .keeping import move_in_programs
from .outputs import write_outputs
from .overrides import read_overrides
from .pool import core_count
from .staging import stage_class
from .standing import GradedClass
from .store import GradebookChoice, OutFolder, Roster
from .summary import Summary, print_summary


def grade_class(
    assignment: Assignment,
    submissions: Path,
    out: Path,
    *,
    gradebook: Path | None = None,
    gradebook_column: str | None = None,
    gradebook_max: float | None = None,
    allow_unconfined: bool = False,
    jobs: int | None = None,
    console: Console | None = None,
) -> Summary:
    """Grades what has changed and writes every output. Progress and the summary go to `console`, if there is one."""
    console = console or Console(quiet=True)
    require_confinement(allow_unconfined)
    if not gradebook and (gradebook_column or gradebook_max):
        raise CroupierError("--gradebook-column and --gradebook-max need --gradebook.")
    choice = GradebookChoice(str(gradebook.absolute()), gradebook_column, gradebook_max) if gradebook else None
    folder = OutFolder(out)
    _refuse_overlap(submissions, folder)
    folder.claim()
    with folder.locked(), closed(submissions, out, gradebook):
        roster, news = _take_in(assignment, submissions, folder, choice)
        graded = GradedClass(assignment, roster, folder)
        members = graded.members(graded.overrides())
        with closed(*roster.private_places):  # those of earlier runs too
            graded_afresh = grade_batch(graded, members, jobs or core_count(), console)
        summary = write_outputs(graded)
        for submission in members:
            if submission.student.key in news:
                summary.notes[news[submission.student.key]].append(submission.student.label)
    summary.graded_afresh = graded_afresh
    print_summary(console, summary, folder)
    return summary


def require_confinement(allow_unconfined: bool) -> None:
    if not allow_unconfined and available_confinement() == "none":
        raise CroupierError(
            "students' programs cannot be confined on this machine, so they could reach your files, the network and "
            "each other's grades. `croupier doctor` says why. To run them anyway, add --no-sandbox."
        )


def _refuse_overlap(submissions: Path, out: OutFolder) -> None:
    given = submissions.resolve()
    if given == out.root.resolve():
        raise CroupierError("--out must be another folder than the submissions.")
    if any(given.is_relative_to(own.resolve()) for own in (out.programs, out.reports, out.feedback, out.state)):
        raise CroupierError(f"each run writes {submissions} anew. Copy it somewhere else to grade it.")


def _take_in(
    assignment: Assignment, submissions: Path, out: OutFolder, choice: GradebookChoice | None
) -> tuple[Roster, dict[str, str]]:
    """Everything that the instructor gave is checked here, before the long run and before anything is replaced."""
    earlier = out.read_roster()
    if earlier and earlier.game != assignment.game:
        raise CroupierError(f"{out.root} holds the grades and decisions for {earlier.game}. Use a new folder.")
    not_students = {out.root.resolve(), assignment.file, assignment.rules_file or assignment.file}
    if choice:
        sheet = read_sheet_bytes(Path(choice.name))
    elif earlier and earlier.gradebook:  # the filled copy must never lag behind the grades
        choice, sheet = earlier.gradebook, read_sheet_bytes(out.gradebook_copy)
    if choice:
        not_students.add(Path(choice.name).resolve())
    if earlier:
        move_in_programs(out, earlier)  # a run may have been stopped just there
    try:
        with open_download(submissions, not_students) as download:
            enrolment = enrol(earlier, download.platform, stage_class(download, out), submissions, out)
        students = [submission.student for submission in enrolment.submissions]
        overrides = read_overrides(out, assignment, students)
        if choice:
            members = [student for student in students if not overrides.has_removed(student)]
            Gradebook(sheet, choice, assignment, enrolment.platform, members)
        shutil.rmtree(out.arriving, ignore_errors=True)
        out.arriving.mkdir()
        for key, staged_key in enrolment.arrivals.items():
            (out.staged / staged_key).rename(out.arriving / key)
    finally:
        shutil.rmtree(out.staged, ignore_errors=True)
    roster = Roster(
        game=assignment.game,
        assignment_file=str(assignment.file),
        assignment_digest=assignment_digest(assignment),
        grader_digest=grader_digest(),
        platform=enrolment.platform,
        submissions=enrolment.submissions,
        gradebook=choice,
    )
    if choice:
        out.write(out.gradebook_copy, sheet)
    for name, contents in assignment.own_files().items():
        out.write(out.assignment_copy.with_name(name), contents)
    if not assignment.has_own_rules:
        out.assignment_copy.with_name(RULES_FILE).unlink(missing_ok=True)
    data = supplied_contents(assignment)
    shutil.rmtree(out.assignment_copy.with_name(DATA_FOLDER), ignore_errors=True)
    for name, contents in data.items():
        (out.assignment_copy.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (out.assignment_copy.parent / name).write_bytes(contents)
    out.write_roster(roster)
    move_in_programs(out, roster)
    return roster, enrolment.news
