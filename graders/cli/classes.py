"""The commands for a whole class."""

from pathlib import Path

import click

from .arguments import PATH, require_grading_platform

no_sandbox_option = click.option(
    "--no-sandbox", is_flag=True, help="Run students' programs even where they cannot be confined."
)


@click.command()
@click.argument("assignment")
@click.argument("submissions", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="Where the grades and reports go.")
@click.option("--gradebook", type=PATH, metavar="FILE", help="Your platform's grade sheet, to fill a copy of.")
@click.option("--gradebook-column", metavar="TITLE", help="The column to fill, where several could be meant.")
@click.option("--gradebook-max", type=float, metavar="POINTS", help="Scale to this, not to the sheet's own maximum.")
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="How many at once. Default: one a core.")
@no_sandbox_option
def grade(
    assignment: str,
    submissions: Path,
    out: Path,
    gradebook: Path | None,
    gradebook_column: str | None,
    gradebook_max: float | None,
    jobs: int | None,
    no_sandbox: bool,
) -> None:
    """Grade a class.

    SUBMISSIONS is the platform's download, or a folder with one entry a student. Run the command again to go on
    after a stop, or to take in overrides or a new rubric. A later download adds to the class in DIR.
    """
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
        click.echo("Stopped. What was graded is kept: run the same command to go on.", err=True)
        raise


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--web", is_flag=True, help="Mark in a browser on this machine, at the link that is printed.")
@click.option("--port", type=click.IntRange(1024, 65535), metavar="N", help="The port for --web. Default: a free one.")
@click.option("--marker", metavar="NAME", help="Who is deciding in the terminal. Default: your login name.")
@no_sandbox_option
def review(folder: Path, web: bool, port: int | None, marker: str | None, no_sandbox: bool) -> None:
    """Decide the open verdicts and mark by hand in the folder that `grade` wrote, and bring its grades up to date."""
    require_grading_platform()
    if port and not web:
        raise click.UsageError("--port needs --web.")
    if marker and web:
        raise click.UsageError("--marker is for the terminal. With --web, the page asks each marker's name.")
    from rich.console import Console

    if web:
        from ..web_review.server import serve_review

        serve_review(folder, Console(), port=port or 0, allow_unconfined=no_sandbox)
    else:
        from ..roster.review import review_class

        review_class(folder, Console(), allow_unconfined=no_sandbox, marker=marker or "")
