"""The commands for one submission."""

from pathlib import Path

import click

from .arguments import PATH, require_grading_platform


@click.command()
@click.argument("assignment")
@click.argument("path", type=PATH)
@click.option("--all", "in_full", is_flag=True, help="Show every check and every game, and not just the next step.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and nothing else.")
@click.option("--html", type=PATH, metavar="FILE", help="Also write the report as a page.")
def check(assignment: str, path: Path, in_full: bool, as_json: bool, html: Path | None) -> int:
    """Grade one submission. Exits 0 when every check passes, 1 when one does not, 2 when it could not grade."""
    require_grading_platform()
    from ..assignment.loading import load_assignment
    from ..grading import grade_submission
    from ..reports.single import present

    result = grade_submission(load_assignment(assignment), path)
    return 0 if present(result, as_json=as_json, html=html, arguments=(assignment, str(path)), in_full=in_full) else 1


@click.command()
@click.argument("assignment")
@click.argument("path", type=PATH)
@click.argument("check")
def replay(assignment: str, path: Path, check: str) -> None:
    """Play a failed check's game again, up to the wrong line.

    CHECK is the id that the report gives. The dice are the same, and afterwards you can take the keyboard.
    """
    require_grading_platform()
    from ..assignment.loading import load_assignment
    from ..replay import replay_check

    replay_check(load_assignment(assignment), path, check)


@click.command()
@click.argument("assignment")
@click.argument("solutions", type=PATH, nargs=-1, metavar="[SOLUTION]...")
def verify(assignment: str, solutions: tuple[Path, ...]) -> int:
    """Test an assignment before you grade by it. Exits 1 if something needs a look.

    It shows that each rule is reached, grades the generated game and your own solutions, and plants faults to see
    which are caught.
    """
    require_grading_platform()
    from ..assignment.loading import load_assignment
    from ..verify import verify

    return 0 if verify(load_assignment(assignment), solutions) else 1
