"""What of a result a student may see."""

from msgspec.structs import replace

from ..results import Result, rounded


def without_hidden_checks(result: Result) -> Result:
    """The result less its hidden checks and their points, with a note that says so."""
    shown = [check for check in result.checks if not check.hidden]
    hidden = len(result.checks) - len(shown)
    if not hidden:
        return result
    note = (
        "Your instructor also runs 1 hidden check. It and its points are not shown here."
        if hidden == 1
        else f"Your instructor also runs {hidden} hidden checks. They and their points are not shown here."
    )
    return replace(
        result,
        checks=shown,
        score=rounded(sum(check.points for check in shown)),
        max_score=sum(check.max_points for check in shown),
        pending=sum(check.max_points - check.points for check in shown if check.status == "review"),
        notes=[*result.notes, note],
    )
