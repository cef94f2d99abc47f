"""One submission in, one result out: build it, let its game's checks play it, and attach the points.

The checks are slow to import and to plan, so that is left until the compiler or the interpreter has been started.
"""

import importlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType

from .assignment.model import Assignment, RubricRow
from .engine.excerpt import excerpt
from .engine.verdicts import Judgement, Verdict, beyond_this_machine, blocked, failed, unsure
from .errors import CroupierError
from .hand_marks import unmarked
from .languages import LANGUAGES
from .languages.base import BuildError, Submission, UnsupportedError
from .languages.submission import open_submission
from .languages.unread_work import listed_files
from .results import SOURCE_CHECKS, CheckResult, Result
from .terminal.access import closed
from .terminal.budget import OverBudget
from .terminal.confinement import Sandbox, available_confinement
from .terminal.program import Program

SLOW_MODULES = (".engine.start", ".engine.unset_variables", ".likely_causes.attaching")


def grade_submission(assignment: Assignment, path: Path, answers: Mapping[str, str] | None = None) -> Result:
    """`answers` are a person's, by the id of the question that an earlier grading asked."""
    with open_submission(path, assignment) as submission:
        result = _result(assignment, submission, judge_submission(assignment, submission, answers))
    from .likely_causes.attaching import with_likely_causes

    try:
        return with_likely_causes(result, submission)
    except Exception:  # advice that cannot be given must not cost a grade
        if os.environ.get("CROUPIER_DEBUG"):
            raise
        return result


def _result(assignment: Assignment, submission: Submission, judgement: Judgement) -> Result:
    checks = [
        unmarked(row) if row.by_hand else _with_points(row, judgement.verdicts[row.id]) for row in assignment.rubric
    ]
    return Result(
        assignment=assignment.game,
        language=submission.language,
        score=sum(check.points for check in checks),
        max_score=assignment.max_score,
        pending=sum(check.max_points for check in checks if check.status == "review"),
        checks=checks,
        files=[source.name for source in submission.sources],
        readings=judgement.readings,
        confinement=available_confinement(),
        notes=_notes(submission),
    )


def _notes(submission: Submission) -> list[str]:
    if not submission.passed_over:
        return []
    return [f"{submission.sources[0].name} was graded as the program, and not {listed_files(submission.passed_over)}."]


@contextmanager
def built(submission: Submission, meanwhile: Callable[[], object] = lambda: None) -> Iterator[Program]:
    language, code = LANGUAGES[submission.language], partial(_code_of, submission)
    with Sandbox(meanwhile) as sandbox, Program(language.build(submission, sandbox), sandbox, code) as program:
        yield program


def _code_of(submission: Submission) -> str:
    from .source_checks.listing import read_listing

    return "\n".join(line for source in submission.sources for line in read_listing(source, submission.language).code)


def judge_submission(
    assignment: Assignment, submission: Submission, answers: Mapping[str, str] | None = None
) -> Judgement:
    """A verdict for every check of the rubric."""
    ids = [row.id for row in assignment.rubric]
    try:
        with closed(assignment.file.parent), built(submission, partial(_get_ready, assignment)) as program:
            from .engine.unset_variables import judge_unset_variables

            judgement = judge_play(assignment, program, answers)
            if judgement.verdicts["builds"].status == "pass" and (
                unset := judge_unset_variables(submission, program, judgement.verdicts.values())
            ):
                judgement.verdicts["builds"] = unset
    except BuildError as error:
        judgement = Judgement(dict.fromkeys(ids, blocked("The program does not build, so it could not be played.")))
        judgement.verdicts["builds"] = failed(
            f"The program does not build:\n{error}",
            "Mend the first error and try again; later ones often follow from it.",
        )
        if submission.is_pasted:
            doubt = unsure(f"The program came as plain text, and may have been spoilt in pasting:\n{error}")
            judgement = Judgement(dict.fromkeys(ids, doubt))
    except UnsupportedError as error:
        judgement = Judgement(dict.fromkeys(ids, unsure(beyond_this_machine(str(error)))))
    if _reads_source(assignment):
        from .source_checks.judging import judge_source

        judgement.verdicts.update(judge_source(submission))
    return judgement


def judge_play(assignment: Assignment, program: Program, answers: Mapping[str, str] | None = None) -> Judgement:
    from .engine.referee import Referee
    from .engine.start import judge_start

    ids = [row.id for row in assignment.rubric]
    referee = Referee(program, answers)
    builds, instead_of_play = judge_start(referee)
    try:
        if assignment.rules_file:
            judgement: Judgement = _checks_of(assignment).judge(referee, assignment, instead_of_play)
        elif instead_of_play:
            judgement = Judgement(dict.fromkeys(ids, instead_of_play))
        else:
            judgement = _checks_of(assignment).judge(referee, assignment)
    except OverBudget as error:
        judgement = Judgement(dict.fromkeys(ids, unsure(f"The grader gave up on this program: {error}")))
    except CroupierError:
        raise
    except Exception as error:  # the grader's own fault is never a pass and never the student's fail
        if os.environ.get("CROUPIER_DEBUG"):
            raise
        judgement = Judgement(dict.fromkeys(ids, unsure(f"The grader could not finish with this program: {error}")))
    judgement.verdicts["builds"] = builds
    return judgement


def _reads_source(assignment: Assignment) -> bool:
    return any(row.id in SOURCE_CHECKS for row in assignment.rubric)


def _get_ready(assignment: Assignment) -> None:
    checks = _checks_of(assignment)
    for name in (*SLOW_MODULES, *[".source_checks.judging"] * _reads_source(assignment)):
        importlib.import_module(name, __package__)
    if assignment.rules_file:
        checks.plan_ahead(assignment)


def _checks_of(assignment: Assignment) -> ModuleType:
    name = ".engine.judging" if assignment.rules_file else f".games.{assignment.game}.checks"
    return importlib.import_module(name, __package__)


def _with_points(row: RubricRow, verdict: Verdict) -> CheckResult:
    return CheckResult(
        id=row.id,
        title=row.title,
        status=verdict.status,
        points=row.points if verdict.status == "pass" else int(row.points * verdict.share),
        max_points=row.points,
        message=verdict.message,
        hint=verdict.hint,
        hidden=row.hidden,
        transcript=excerpt(verdict.evidence) if verdict.evidence else [],
        question=verdict.question,
        share=verdict.share,
        breakdown=_breakdown(verdict),
    )


def _breakdown(verdict: Verdict) -> str:
    run = verdict.evidence.transcript if verdict.evidence else None
    return run.cause if run and run.broke and verdict.status != "review" and run.cause in verdict.message else ""
