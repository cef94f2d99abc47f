"""The commands for one submission."""

from pathlib import Path
from typing import Annotated

import typer

from .arguments import AssignmentName, require_grading_platform

SubmissionPath = Annotated[Path, typer.Argument(metavar="PATH", help="The program: a file, a folder or a zip.")]


def check(
    assignment: AssignmentName,
    path: SubmissionPath,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON, and nothing else.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the report as a page.")] = None,
) -> None:
    """Grade one submission. Exits 0 when every check passes, 1 when one does not, 2 when it could not grade."""
    require_grading_platform()
    from ..assignment.loading import load_assignment
    from ..grading import grade_submission
    from ..reports.single import present

    result = grade_submission(load_assignment(assignment), path)
    raise typer.Exit(0 if present(result, as_json=as_json, html=html) else 1)


def replay(
    assignment: AssignmentName,
    path: SubmissionPath,
    check: Annotated[str, typer.Argument(metavar="CHECK", help="The id of a check, as the report gives it.")],
) -> None:
    """Play a failed check's game again with the same dice, stop at the wrong line, and offer the keyboard."""
    require_grading_platform()
    from ..assignment.loading import load_assignment
    from ..replay import replay_check

    replay_check(load_assignment(assignment), path, check)
