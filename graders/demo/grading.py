"""Grades the bundled class. Its programs are our own, so they may run where there is no confinement."""

from pathlib import Path

from rich.console import Console

from ..assignment.loading import load_assignment
from ..errors import CroupierError
from ..roster.classroom import grade_class
from ..roster.store import OutFolder

SUBMISSIONS = Path(__file__).parent / "submissions"


def grade_demo(out: Path) -> None:
    _refuse_a_real_class(out)
    console = Console()
    console.print("Grading a fictional class's versions of Fifty. Then open the dashboard.")
    grade_class(load_assignment("fifty"), SUBMISSIONS, out, allow_unconfined=True, console=console)


def _refuse_a_real_class(out: Path) -> None:
    fictional = {folder.name for folder in SUBMISSIONS.iterdir()}
    earlier = OutFolder(out).read_roster()
    if earlier and not any(submission.student.name in fictional for submission in earlier.submissions):
        raise CroupierError(
            f"{out} holds another class's grades, which the demo would be mixed into. Use a new folder."
        )
