"""The real worker around a grader that obeys the submission: `# fail sixes`, `# review quit`, `# die` and so on.

With `# ask`, its open checks have a question, and the answer `r` passes them.
"""

import os
import signal
import time

from croupier.errors import NoProgramError
from croupier.results import CheckResult, Question, Result
from croupier.roster.worker import serve

ROLL_KEY = Question("roll-key", "Which key rolls?", ["x", "r"])


def grade(assignment, path, answers):
    if path.suffix != ".py":
        raise NoProgramError(f"There is no program in {path}.")
    orders = path.read_text()
    if "# die" in orders:
        os.kill(os.getpid(), signal.SIGKILL)
    if "# raise" in orders:
        raise KeyError("oops")
    if "# hang" in orders:
        time.sleep(60)
    asks = "# ask" in orders
    if asks and answers.get(ROLL_KEY.id) == "r":
        orders = ""
    checks = []
    for row in assignment.rubric:
        status = next((status for status in ("fail", "review") if f"# {status} {row.id}\n" in orders), "pass")
        points, message = (row.points, "") if status == "pass" else (0, f"Ordered to {status}.")
        share = 2 / 3 if status == "fail" and row.id == "style" else 0
        points = points or int(row.points * share)
        checks.append(
            CheckResult(
                id=row.id,
                title=row.title,
                status=status,
                points=points,
                max_points=row.points,
                message=message,
                share=share,
                question=ROLL_KEY if asks and status == "review" else None,
            )
        )
    return Result(
        assignment=assignment.game,
        language="python",
        score=sum(check.points for check in checks),
        max_score=assignment.max_score,
        pending=sum(check.max_points for check in checks if check.status == "review"),
        checks=checks,
    )


if __name__ == "__main__":
    serve(grade)
