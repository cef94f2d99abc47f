"""What went wrong, one cause at a time, with the one to mend first in the lead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..results import SOURCE_CHECKS, CheckResult, LikelyCause, Points, rounded
from .wording import blocks, counted, group_by_cause

FIRST_TURN = "Write the first turn: ask the player what to do, act on it, and print what happened."
AFTER_A_CRASH = "Run your program with the keys below, and mend the line where it stops."
CANNOT_RUN = "The grader could not run this, for the reason below. Do without that part, or tell your instructor."
IN_DOUBT = "Play your game, and see that this part is there. Clear prompts and labelled numbers often settle a doubt."


@dataclass(frozen=True)
class Cause:
    """The checks that share one explanation. The first has the message and the game."""

    checks: list[CheckResult]
    comment: str | None = None  # the instructor's, where a person decided these

    @property
    def first(self) -> CheckResult:
        return self.checks[0]

    @property
    def title(self) -> str:
        """A check's title names the cause only where that check alone was seen to go wrong."""
        first = self.first
        if self.comment is not None or first.by_hand:
            return first.title if len(self.checks) == 1 else f"One decision on {counted(len(self.checks), 'check')}"
        if first.breakdown:
            return "The program breaks down"
        if first.status == "fail":
            return "The program does not build" if first.id == "builds" else first.title
        if len(self.checks) == 1:
            return first.title
        verb = "could not be tried" if first.status == "blocked" else "could not be judged"
        return f"{counted(len(self.checks), 'check')} {verb}"

    @property
    def points(self) -> Points:
        return rounded(sum(check.points for check in self.checks))

    @property
    def max_points(self) -> int:
        return sum(check.max_points for check in self.checks)

    @property
    def likely_cause(self) -> LikelyCause | None:
        return None if self._has_no_turn else self.first.likely_cause

    @property
    def _has_no_turn(self) -> bool:
        first = self.first
        typed = any(line.typed is not None for line in first.transcript)
        return first.status == "blocked" and bool(first.transcript) and not typed and not first.breakdown

    @property
    def advice(self) -> str:
        """The thing to do. What the source shows is more to the point than a check's general hint."""
        first = self.first
        if first.status == "pass" or first.by_hand:
            return ""
        if self._has_no_turn:
            return first.hint or FIRST_TURN
        if place := self.likely_cause:
            return (
                f"Look at line {place.line} of {place.file}. {place.advice or 'The program stops there with an error.'}"
            )
        if first.breakdown:
            return first.hint or AFTER_A_CRASH
        if first.status == "review" and not first.hint:
            return CANNOT_RUN if first.id == "builds" else IN_DOUBT
        return first.hint


def causes_of(checks: Sequence[CheckResult], comments: Mapping[str, str] | None = None) -> list[Cause]:
    """`comments` are by the id of each check that a person decided. Those come last, one cause a decision."""
    comments = comments or {}
    groups = _with_their_echoes(group_by_cause(check for check in checks if check.id not in comments))
    decisions: dict[object, list[CheckResult]] = {}
    for check in checks:
        if check.id in comments:
            shared = (check.status, comments[check.id] or check.message)
            decisions.setdefault(check.id if check.by_hand else shared, []).append(check)
    causes = sorted((Cause(group) for group in groups), key=lambda cause: _urgency(cause, len(checks)))
    return causes + [Cause(group, comments[group[0].id]) for group in decisions.values()]


def _with_their_echoes(groups: list[list[CheckResult]]) -> list[list[CheckResult]]:
    """Blocked checks go with the failure that they name, or with a failed build."""
    failures = [group for group in groups if group[0].status == "fail"]
    unbuilt = [group for group in failures if group[0].id == "builds" and not group[0].transcript]
    kept = []
    for group in groups:
        named = [each for each in failures if any(blocks(check, group[0]) for check in each)]
        if group[0].status == "blocked" and (roots := named or unbuilt):
            roots[0] += group
        else:
            kept.append(group)
    return kept


def _urgency(cause: Cause, rubric_size: int) -> tuple[bool, ...]:
    """False comes first. Within a rank the rubric's order holds, which is the order that a game is written in."""
    first = cause.first
    return (
        first.by_hand,
        first.id != "builds" and (first.status == "fail" or 2 * len(cause.checks) <= rubric_size),
        not first.breakdown,
        first.likely_cause is None,
        first.status == "review",
        first.id in SOURCE_CHECKS,
        first.status != "fail",
    )
