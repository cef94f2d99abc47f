"""A result as Gradescope and PrairieLearn read it."""

import json
import re

from msgspec.structs import replace

from ..results import CheckResult, Result
from .causes import causes_of
from .readings import reading_sentences
from .visibility import with_hidden_checks_untold, without_hidden_checks
from .wording import counted, pending_sentence, plain_transcript, safe_text, shortened

Report = dict[str, object]

MAX_PRAIRIELEARN_BYTES = 1_000_000  # it refuses a result of more than 1 MiB
# In characters.
MAX_MESSAGE = 3_000
MAX_TRANSCRIPT = 5_000
MAX_LINE = 300
LINES_AFTER_WRONG = 5

AWAITS = "Awaits a person"
MARKED_LINES = {"review": "the line in doubt", "blocked": "the line where it stopped"}
TAG_START = re.compile(r"<(?=[A-Za-z/!?])")


def grader_fault(cause: str) -> str:
    return (
        f"NOT GRADED. {AWAITS}: this is no grade, and no fail. The grader did not finish: {cause}\n"
        "Student: submit again, and tell the course staff if this comes back.\n"
        "Staff: run the grader again, or grade this submission by hand."
    )


def unread_work(cause: str) -> str:
    return (
        f"NOT GRADED. {AWAITS}: this is no grade, and no fail. {cause}\n"
        "Student: submit your program's source files, on their own or in a zip.\n"
        "Staff: if this is the last submission, grade it by hand."
    )


def gradescope_graded(result: Result) -> Report:
    result = with_hidden_checks_untold(_without_hand_marks(result))
    tests = [
        {
            "name": _name(check),
            "number": str(number),
            "score": check.points,
            "max_score": check.max_points,
            "status": "passed" if check.status == "pass" else "failed",
            "output": "\n\n".join(filter(None, (_explanation(check), _game(check)))),
            "output_format": "text",
            "visibility": "hidden" if check.hidden else "visible",
        }
        for number, check in enumerate(result.checks, start=1)
    ]
    return {"score": result.score, "output": _summary(result), "output_format": "text", "tests": tests}


def gradescope_ungraded(reason: str) -> Report:
    """Gradescope has no way to give no score, so the reason stands where both student and staff look."""
    reason = _fitted(reason)
    test = {"name": "Not graded", "status": "failed", "output": reason, "output_format": "text"}
    return {"score": 0, "output": reason, "output_format": "text", "tests": [test]}


def prairielearn_graded(result: Result) -> Report:
    """PrairieLearn shows every test to the student, so hidden checks count in the score and are not listed."""
    result = with_hidden_checks_untold(_without_hand_marks(result))
    tests = [
        {
            "name": _name(check),
            "points": check.points,
            "max_points": check.max_points,
            "message": _without_tags(_explanation(check)),
            "output": _without_tags(_game(check)),
        }
        for check in result.checks
        if not check.hidden
    ]
    for part in ("output", "message"):
        for test in reversed(tests):
            if len(json.dumps(tests, ensure_ascii=False).encode()) > MAX_PRAIRIELEARN_BYTES - 8 * MAX_MESSAGE:
                test[part] = "(left out, for want of room)"
    message = _without_tags(_summary(result))
    return {"gradable": True, "score": result.score / (result.max_score or 1), "message": message, "tests": tests}


def prairielearn_ungraded(reason: str) -> Report:
    return {"gradable": False, "format_errors": [_without_tags(_fitted(reason))]}


def _without_hand_marks(result: Result) -> Result:
    """Both platforms keep points that staff give apart from the autograder's."""
    later = [check for check in result.checks if check.by_hand]
    points = sum(check.max_points for check in later)
    notes = [
        f"Marked later, by hand: {check.title} ({counted(check.max_points, 'point')})."
        for check in later
        if not check.hidden
    ]
    return replace(
        result,
        checks=[check for check in result.checks if not check.by_hand],
        max_score=result.max_score - points,
        pending=result.pending - points,
        notes=result.notes + notes,
    )


def _summary(result: Result) -> str:
    shown = without_hidden_checks(result)
    lines = [f"The checks below earn {shown.score} of {counted(shown.max_score, 'point')}."]
    for cause in causes_of(shown.checks)[:1]:
        lines.append(f"Do this next: {cause.advice or cause.first.message} (See `{_name(cause.first)}`.)")
    if shown.pending:
        lines.append(pending_sentence(shown))
    if result.pending > shown.pending:
        lines.append("A hidden check awaits a person, so the score may still rise.")
    if result.pending:
        lines.append("Staff: the score leaves out what awaits a person. Judge those checks, and add their points.")
    lines += [f"Accepted: {sentence}" for sentence in reading_sentences(shown.readings)]
    return _fitted("\n".join(lines + shown.notes))


def _name(check: CheckResult) -> str:
    return f"[{AWAITS}] {check.title}" if check.status == "review" else check.title


def _explanation(check: CheckResult) -> str:
    opening = f"{AWAITS}: the grader could not tell, and this is not a fail." if check.status == "review" else ""
    hint = f"Hint: {shortened(check.hint, 2 * MAX_LINE)}" if check.hint else ""
    place = check.likely_cause
    source = f"{place.file}, line {place.line}: {place.code}\n{place.advice}".strip() if place else ""
    return "\n".join(filter(None, (opening, _fitted(check.message), _fitted(source), safe_text(hint))))


def _game(check: CheckResult) -> str:
    """The transcript, cut where it must be so that the wrong line stays."""
    if not (transcript := check.transcript):
        return ""
    text = plain_transcript(transcript)
    if len(text) > MAX_TRANSCRIPT:
        wrong = next((place for place, line in enumerate(transcript) if line.wrong), len(transcript))
        kept = [replace(line, shown=shortened(safe_text(line.shown), MAX_LINE)) for line in transcript]
        text = "    (cut short)\n" + plain_transcript(kept[: wrong + 1 + LINES_AFTER_WRONG])[-MAX_TRANSCRIPT:]
    marked = MARKED_LINES.get(check.status, "the wrong line")
    return f"The game, with what the grader typed in « » and --> at {marked}:\n{text}"


def _fitted(text: str) -> str:
    return shortened(safe_text(text), MAX_MESSAGE)


def _without_tags(text: str) -> str:
    """PrairieLearn has no switch for plain text. This reads the same whether or not a field is escaped there."""
    return TAG_START.sub("‹", text)
