"""The commands that start from what the kit bundles: the demo class, and the grader packed for a platform."""

from pathlib import Path

import click

from .arguments import PATH, require_grading_platform

PLATFORMS = click.Choice(["gradescope", "prairielearn"], case_sensitive=False)


@click.command()
@click.option("--out", type=PATH, default="croupier-demo", metavar="DIR", help="The folder for the results.")
def demo(out: Path) -> None:
    """Grade a small fictional class, and say where its dashboard is."""
    require_grading_platform()
    from ..demo.grading import grade_demo

    grade_demo(out)


@click.command()
@click.argument("assignment")
@click.option("--to", type=PLATFORMS, required=True, help="The platform that hosts the course.")
@click.option("--out", type=PATH, required=True, help="A zip for Gradescope, a folder for PrairieLearn.")
def export(assignment: str, to: str, out: Path) -> None:
    """Pack the grader and an assignment for a hosted platform."""
    from ..assignment.loading import load_assignment
    from ..hosted.export import EXPORTS

    print(EXPORTS[to](load_assignment(assignment), out))
