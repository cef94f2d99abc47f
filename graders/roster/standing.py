"""A student's final standing: the stored outcome, then the instructor's decisions, then lateness."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import UNSET, structs

from ..assignment.model import Assignment, RubricRow
from ..errors import CroupierError
from ..hand_marks import unmarked
from ..results import CheckResult, Result, Status, rounded
from .lateness import days_late, penalty
from .overrides import Decision, Overrides, StudentTerms, read_overrides
from .records import Adjusted, StudentRecord
from .store import Outcome, OutFolder, Roster, Submission

NOTHING_HANDED_IN = "No file was handed in."
NOT_REGRADED = "This program has yet to be graded with your answer."


@dataclass
class GradedClass:
    """Reads one student's result at a time, so that memory does not grow with the class."""

    assignment: Assignment
    roster: Roster
    out: OutFolder

    def overrides(self) -> Overrides:
        return read_overrides(self.out, self.assignment, [submission.student for submission in self.roster.submissions])

    def members(self, overrides: Overrides) -> list[Submission]:
        """Everyone who is not removed, with the answers given about their files."""
        return [
            structs.replace(one, answers=_answers(overrides, one))
            for one in self.roster.submissions
            if not overrides.has_removed(one.student)
        ]

    def records(self, overrides: Overrides) -> Iterator[StudentRecord]:
        return (self.record(submission, overrides) for submission in self.members(overrides))

    def record(self, submission: Submission, overrides: Overrides) -> StudentRecord:
        student = submission.student
        outcome = self._outcome(submission)
        rows = {row.id: row for row in self.assignment.rubric}
        decisions = [decision for decision in overrides.decisions.get(student.key, []) if decision.check in rows]
        decided, outdated = _sort_decisions(decisions, submission)
        is_nothing = submission.is_empty and bool(outcome.no_program)
        result = _with_decisions(outcome.result or _ungraded(self.assignment, outcome), rows, decided, is_nothing)
        adjustments = [Adjusted(one.points, one.reason) for one in overrides.adjustments.get(student.key, [])]
        terms = overrides.terms.get(student.key, StudentTerms())
        days = days_late(student, overrides.late, terms)
        points_off = penalty(days, overrides.late, result.score, result.max_score)
        notes = [f"Your decision on {', '.join(outdated)} was about other files, and is set aside."] if outdated else []
        notes += [
            f"Your points for {check} were out of {decision.out_of}, and keep their share."
            for check, decision in decided.items()
            if decision.points is not UNSET and decision.out_of != rows[check].points
        ]
        return StudentRecord(
            student=structs.replace(student, notes=student.notes + notes),
            page=f"{self.out.reports.name}/{student.key}.html",
            result=result,
            problem=outcome.no_program or outcome.fault,
            comments={check: decision.comment for check, decision in decided.items()},
            decided_by={check: str(decision.by) for check, decision in decided.items() if decision.by},
            adjustments=adjustments,
            comment=terms.comment,
            days_late=days,
            penalty=points_off,
            score=rounded(max(0, result.score - points_off + sum(one.points for one in adjustments))),
            pending=result.pending,
        )

    def _outcome(self, submission: Submission) -> Outcome:
        if submission.doubt:
            return Outcome(fault=submission.doubt)
        if submission.is_empty:
            outcome = Outcome(no_program=NOTHING_HANDED_IN)
        elif stored := self.out.read_outcome(self.roster, submission):
            outcome = stored.outcome
        elif submission.answers:
            outcome = Outcome(fault=NOT_REGRADED)
        else:
            raise CroupierError(f"the grading in {self.out.root} is not finished. Run the same `croupier grade` again.")
        # Someone who adds a write-up after their program has not withdrawn the program.
        if outcome.no_program and submission.earlier_attempts:
            return Outcome(fault=f"The latest attempt has no program, but an earlier one may: {outcome.no_program}")
        return outcome


def _answers(overrides: Overrides, submission: Submission) -> dict[str, str]:
    given = overrides.answers.get(submission.student.key, [])
    return {answer.question: answer.answer for answer in given if submission.is_meant_by(answer.submission)}


def _ungraded(assignment: Assignment, outcome: Outcome) -> Result:
    status: Status = "blocked" if outcome.no_program else "review"
    checks = [
        CheckResult(
            id=row.id,
            title=row.title,
            status=status,
            points=0,
            max_points=row.points,
            message=outcome.no_program or outcome.fault,
            hidden=row.hidden,
            by_hand=row.by_hand,
        )
        for row in assignment.rubric
    ]
    return Result(
        assignment=assignment.game, language="", score=0, max_score=assignment.max_score, pending=0, checks=checks
    )


def _sort_decisions(decisions: list[Decision], submission: Submission) -> tuple[dict[str, Decision], list[str]]:
    """The decisions in force by check, and the checks decided only for files that the student has since replaced."""
    decided = {decision.check: decision for decision in decisions if submission.is_meant_by(decision.submission)}
    return decided, list(dict.fromkeys(decision.check for decision in decisions if decision.check not in decided))


def _with_decisions(
    result: Result, rows: dict[str, RubricRow], decided: dict[str, Decision], is_nothing: bool
) -> Result:
    """Whatever was handed in, a person looks for the items marked by hand in it."""
    found = {check.id: check for check in result.checks}
    checks = [
        unmarked(row) if row.by_hand and not is_nothing else _at_its_worth(found[row.id], row)
        for row in rows.values()
        if row.by_hand or row.id in found
    ]
    checks = [_decided(check, decided[check.id]) if check.id in decided else check for check in checks]
    return structs.replace(
        result,
        checks=checks,
        score=rounded(sum(check.points for check in checks)),
        max_score=sum(check.max_points for check in checks),
        pending=sum(check.max_points - check.points for check in checks if check.status == "review"),
    )


def _at_its_worth(check: CheckResult, row: RubricRow) -> CheckResult:
    """The points may have changed since the program was played."""
    if row.points != check.max_points:
        points = row.points if check.status == "pass" else int(row.points * check.share)
        check = structs.replace(check, points=points, max_points=row.points)
    return structs.replace(check, hidden=row.hidden)


def _decided(check: CheckResult, decision: Decision) -> CheckResult:
    check = structs.replace(check, question=None)
    if decision.verdict == "pass" or (decision.verdict is UNSET and decision.points == decision.out_of):
        check = structs.replace(check, breakdown="", likely_cause=None)
        return structs.replace(check, status="pass", points=check.max_points, message="", hint="", transcript=[])
    share = decision.points / decision.out_of if decision.points else 0
    return structs.replace(check, status="fail", points=rounded(share * check.max_points), share=share)
