"""The commands that start from what the kit bundles: the demo class, and the grader packed for a platform."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .arguments import AssignmentName, require_grading_platform


class Platform(StrEnum):
    GRADESCOPE = "gradescope"
    PRAIRIELEARN = "prairielearn"


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")] = Path("croupier-demo"),
) -> None:
    """Grade a small fictional class, and say where its dashboard is."""
    require_grading_platform()
    from ..demo.grading import grade_demo

    grade_demo(out)


def export(
    assignment: AssignmentName,
    to: Annotated[Platform, typer.Option(case_sensitive=False, help="The platform that hosts the course.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="A zip for Gradescope, a folder for PrairieLearn.")],
) -> None:
    """Pack the grader and an assignment for a hosted platform."""
    from ..assignment.loading import load_assignment
    from ..hosted.export import EXPORTS

    print(EXPORTS[to](load_assignment(assignment), out))
