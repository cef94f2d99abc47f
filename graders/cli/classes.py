"""The commands for a whole class."""

from pathlib import Path
from typing import Annotated

import typer

from .arguments import AssignmentName, require_grading_platform

NoSandbox = Annotated[
    bool, typer.Option("--no-sandbox", help="Run students' programs even where they cannot be confined.")
]


def grade(
    assignment: AssignmentName,
    submissions: Annotated[
        Path,
        typer.Argument(metavar="SUBMISSIONS", help="The platform's download, or a folder with one entry a student."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the grades and reports go.")],
    gradebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A Canvas, Moodle or Brightspace sheet to fill a copy of.")
    ] = None,
    gradebook_column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The column to fill, where several could be meant.")
    ] = None,
    gradebook_max: Annotated[
        float | None, typer.Option(metavar="POINTS", help="Scale to this, in place of the sheet's own maximum.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="How many to grade at once. Default: one a core.")
    ] = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade a class. Run it again to go on after a stop, or to take in new submissions and overrides."""
    require_grading_platform()
    from rich.console import Console

    from ..assignment.loading import load_assignment
    from ..roster.classroom import grade_class

    try:
        grade_class(
            load_assignment(assignment),
            submissions,
            out,
            gradebook=gradebook,
            gradebook_column=gradebook_column,
            gradebook_max=gradebook_max,
            allow_unconfined=no_sandbox,
            jobs=jobs,
            console=Console(),
        )
    except KeyboardInterrupt:
        typer.echo("Stopped. What was graded is kept: run the same command to go on.", err=True)
        raise typer.Exit(130) from None


def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `grade` wrote.")],
    no_sandbox: NoSandbox = False,
) -> None:
    """Decide the open verdicts of a graded class, then bring its grades and reports up to date."""
    require_grading_platform()
    from rich.console import Console

    from ..roster.review import review_class

    review_class(folder, Console(), allow_unconfined=no_sandbox)
