"""The commands that start from what the kit bundles: the demo class, and the exports."""

from pathlib import Path

import click

from .arguments import PATH, require_grading_platform

TARGETS = click.Choice(["students", "gradescope", "prairielearn"], case_sensitive=False)


@click.command()
@click.option("--out", type=PATH, default="croupier-demo", metavar="DIR", help="The folder for the results.")
def demo(out: Path) -> None:
    """Grade a small fictional class, and say where its dashboard is."""
    require_grading_platform()
    from ..demo.grading import grade_demo

    grade_demo(out)


@click.command()
@click.argument("assignment")
@click.option("--to", type=TARGETS, required=True, help="Your students, or the platform that hosts the course.")
@click.option("--out", type=PATH, required=True, help="A zip, or for PrairieLearn a folder.")
def export(assignment: str, to: str, out: Path) -> None:
    """Pack an assignment to post for students, or with the grader for a hosted platform."""
    from ..assignment.loading import load_assignment
    from ..hosted.export import EXPORTS
    from ..student_pack import export_students

    print((EXPORTS | {"students": export_students})[to](load_assignment(assignment), out))
