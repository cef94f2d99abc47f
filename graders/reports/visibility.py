"""What of a result a student may see."""

from msgspec.structs import replace

from ..results import CheckResult, Result, rounded
from .wording import blocks

BLOCKED_BY_HIDDEN = "A hidden check fails first, so this could not be reached. Test your program against the handout."


def without_hidden_checks(result: Result) -> Result:
    """The result less its hidden checks and their points, with a note that says so."""
    shown = [check for check in with_hidden_checks_untold(result).checks if not check.hidden]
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


def with_hidden_checks_untold(result: Result) -> Result:
    """A check that a hidden one blocks would otherwise repeat its message and its game."""
    return replace(result, checks=[_discreet(check, result) for check in result.checks])


def _discreet(check: CheckResult, result: Result) -> CheckResult:
    if not check.hidden and any(other.hidden and blocks(other, check) for other in result.checks):
        return replace(check, message=BLOCKED_BY_HIDDEN, hint="", transcript=[], breakdown="", likely_cause=None)
    return check
