"""What a person decides at one time: the open checks that share a cause, or one check or item by itself."""

from dataclasses import dataclass

from ..reports.wording import counted
from ..results import CheckResult, Question, Result


@dataclass(frozen=True)
class Cause:
    checks: list[CheckResult]

    @property
    def first(self) -> CheckResult:
        """The one with the most to show."""
        return max(self.checks, key=lambda check: bool(check.transcript))

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(check.id for check in self.checks)

    @property
    def points(self) -> int:
        return sum(check.max_points for check in self.checks)

    @property
    def is_open(self) -> bool:
        return self.first.status == "review"

    @property
    def question(self) -> Question | None:
        return self.first.question if self.is_open else None

    @property
    def title(self) -> str:
        return self.first.title if len(self.checks) == 1 else f"{counted(len(self.checks), 'check')} with one cause"

    @property
    def signature(self) -> tuple[str, ...] | None:
        """The same for students whom one decision can settle. Work that is marked by hand is each student's own."""
        return (self.first.message, *self.ids) if self.is_open and not self.first.by_hand else None


def open_causes(result: Result) -> list[Cause]:
    groups: dict[tuple[str, str], list[CheckResult]] = {}
    for check in result.checks:
        if check.status == "review":
            reason = ("question", check.question.id) if check.question else ("message", check.message)
            groups.setdefault(("check", check.id) if check.by_hand or not reason[1] else reason, []).append(check)
    return [Cause(checks) for checks in groups.values()]


def cause_of(result: Result, check_id: str) -> Cause | None:
    alone = [Cause([check]) for check in result.checks]
    return next((cause for cause in (*open_causes(result), *alone) if check_id in cause.ids), None)
