"""Grades whatever has no stored result yet, and stores each as it finishes."""

from contextlib import closing

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..assignment.model import Assignment
from .digests import tools_digest
from .pool import grade_in_workers
from .store import OutFolder, Roster, StoredOutcome


def grade_batch(assignment: Assignment, roster: Roster, out: OutFolder, jobs: int, console: Console) -> int:
    """Returns how many were graded afresh. Identical submissions are graded once."""
    tools = tools_digest()
    gradable = {
        submission.digest: submission
        for submission in roster.submissions
        if not submission.doubt and not submission.is_empty
    }
    to_do = [submission for submission in gradable.values() if not _stands(out.read_outcome(roster, submission), tools)]
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(grade_in_workers(assignment, to_do, out.root, jobs)) as outcomes,
    ):
        bar = progress.add_task("Grading", total=len(gradable), completed=len(gradable) - len(to_do))
        for submission, outcome in outcomes:
            stored = StoredOutcome(
                assignment_digest=roster.assignment_digest,
                grader_digest=roster.grader_digest,
                tools_digest=tools,
                outcome=outcome,
            )
            out.write_outcome(submission, stored)
            progress.advance(bar)
    return len(to_do)


def _stands(stored: StoredOutcome | None, tools: str) -> bool:
    """A fault is stored only so that `review` can show it: the next run tries again."""
    if stored is None or stored.outcome.fault:
        return False
    result = stored.outcome.result
    return not (result and result.pending) or stored.tools_digest == tools
