"""Grading the one submission in a platform's container."""

import json
import signal
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..assignment.loading import load_assignment
from ..errors import CroupierError, NoProgramError, UnreadWorkError
from ..grading import grade_submission
from ..reports import platforms
from ..reports.platforms import Report
from ..results import Result
from ..terminal.layers import Layers


class Platform(NamedTuple):
    assignment_folder: str
    submission_folder: str
    graded: Callable[[Result], Report]
    ungraded: Callable[[str], Report]


PLATFORMS = {
    "gradescope": Platform("source", "submission", platforms.gradescope_graded, platforms.gradescope_ungraded),
    "prairielearn": Platform("tests", "student", platforms.prairielearn_graded, platforms.prairielearn_ungraded),
}


class OutOfTime(BaseException):
    """No `except Exception` on the way out may take this for the student's fault."""


def grade_in_container(platform: Platform, root: Path, seconds: float) -> None:
    results = root / "results" / "results.json"
    with _closed_to_others(root):
        results.parent.mkdir(exist_ok=True)
        results.parent.chmod(0o755)
        # This stands if the grader is killed, for want of memory say.
        _write(results, platform.ungraded(platforms.grader_fault("it was stopped before it finished.")))
        _write(results, _report(platform, root, seconds))


def _report(platform: Platform, root: Path, seconds: float) -> Report:
    try:
        layers = Layers.here()
        if layers.name == "none" and layers.user is None:
            raise CroupierError("it cannot confine a program in this container. Run the container as root.")
        with _time_limit(seconds):
            assignment = load_assignment(root / platform.assignment_folder)
            return platform.graded(grade_submission(assignment, root / platform.submission_folder))
    except NoProgramError as error:
        return platform.ungraded(f"Nothing to grade: {error}")
    except UnreadWorkError as error:
        return platform.ungraded(platforms.unread_work(str(error)))
    except OutOfTime:
        cause = f"it ran out of its {seconds:g} seconds."
    except CroupierError as error:
        cause = str(error)
    except Exception as error:
        traceback.print_exc()  # for the platform's log, which only staff see
        cause = f"it met a fault of its own ({type(error).__name__})."
    return platform.ungraded(platforms.grader_fault(cause))


@contextmanager
def _closed_to_others(root: Path) -> Iterator[None]:
    """Student code runs as another user, so this keeps it from the results, the assignment and our wheel.

    Afterwards the platform may read the results as any user, and still no one else may write.
    """
    root.chmod(0o700)
    try:
        yield
    finally:
        root.chmod(0o755)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """The platform's own time-out would score 0 and explain nothing."""

    def stop(*_: object) -> None:
        raise OutOfTime

    signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _write(file: Path, report: Report) -> None:
    draft = file.with_suffix(".draft")
    draft.write_text(json.dumps(report, ensure_ascii=False, indent=1), encoding="utf-8")
    draft.chmod(0o644)
    draft.replace(file)
