"""Grades whatever has no stored result yet, and stores each as it finishes."""

from collections import defaultdict
from contextlib import closing

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from .digests import folder_digest, tools_digest
from .pool import grade_in_workers
from .standing import GradedClass
from .store import Outcome, StoredOutcome, Submission

COPY_CHANGED = "The copy in programs/ was changed or removed. Give `croupier grade` this student's download again."


def grade_batch(graded: GradedClass, submissions: list[Submission], jobs: int, console: Console) -> int:
    """Returns how many were graded afresh. Identical submissions are graded once."""
    roster, out = graded.roster, graded.out
    tools = tools_digest()
    gradable: dict[str, list[Submission]] = defaultdict(list)
    for submission in submissions:
        if not submission.doubt and not submission.is_empty:
            gradable[submission.outcome_name].append(submission)

    def store(submission: Submission, outcome: Outcome) -> None:
        stored = StoredOutcome(
            assignment_digest=roster.assignment_digest,
            grader_digest=roster.grader_digest,
            tools_digest=tools,
            outcome=outcome,
        )
        out.write_outcome(submission, stored)

    to_do = []
    for alike in gradable.values():
        if _stands(out.read_outcome(roster, alike[0]), tools):
            continue
        if intact := next((one for one in alike if folder_digest(out.programs / one.student.key) == one.digest), None):
            to_do.append(intact)
        elif not out.read_outcome(roster, alike[0]):
            store(alike[0], Outcome(fault=COPY_CHANGED))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(grade_in_workers(graded.assignment, to_do, out.root, jobs)) as outcomes,
    ):
        bar = progress.add_task("Grading", total=len(gradable), completed=len(gradable) - len(to_do))
        for submission, outcome in outcomes:
            store(submission, outcome)
            progress.advance(bar)
    return len(to_do)


def _stands(stored: StoredOutcome | None, tools: str) -> bool:
    """A fault is stored only so that `review` can show it: the next run tries again."""
    if stored is None or stored.outcome.fault:
        return False
    checks = stored.outcome.result.checks if stored.outcome.result else []
    return stored.tools_digest == tools or all(check.status != "review" for check in checks if not check.by_hand)
