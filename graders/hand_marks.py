"""The rows of a result that a person marks."""

from .assignment.model import RubricRow
from .results import CheckResult


def unmarked(row: RubricRow) -> CheckResult:
    return CheckResult(
        id=row.id,
        title=row.title,
        status="review",
        points=0,
        max_points=row.points,
        message=row.description,
        hidden=row.hidden,
        by_hand=True,
    )
