"""Results and records to show, made without playing any program."""

from msgspec.structs import replace

from croupier.assignment.loading import load_assignment
from croupier.results import CheckResult, Result, TranscriptLine
from croupier.roster.records import Student, StudentRecord

FIFTY = load_assignment("fifty")
GAME = [
    TranscriptLine(shown="Player 1, roll? ", typed="r"),
    TranscriptLine(aside="4 lines left out"),
    TranscriptLine(shown="Rolled 6 and 6. Score: 5", wrong=True),
    TranscriptLine(shown="Player 2, roll? ", typed=""),
]
WRONG_SIXES = {"status": "fail", "message": "Expected 25.", "hint": "Test for sixes first.", "transcript": GAME}
UNREADABLE = {"status": "review", "message": "The dice could not be read."}


def fifty_result(**changes):
    """Full marks, but for the checks named, each with the fields that it changes."""
    checks = []
    for row in FIFTY.rubric:
        check = CheckResult(id=row.id, title=row.title, status="pass", points=row.points, max_points=row.points)
        check = replace(check, **changes.get(row.id, {}))
        checks.append(check if check.status == "pass" else replace(check, points=0))
    return Result(
        assignment="fifty",
        language="python",
        score=sum(check.points for check in checks),
        max_score=FIFTY.max_score,
        pending=sum(check.max_points for check in checks if check.status == "review"),
        checks=checks,
        files=["fifty.py"],
        confinement="landlock",
    )


def record_of(name, result, key=None, **fields):
    key = key or name
    student = Student(key=key, name=name, feedback_name=f"{key}.html")
    score = result.score - fields.get("penalty", 0)
    return StudentRecord(
        student=student, page=f"reports/{key}.html", result=result, score=score, pending=result.pending, **fields
    )
