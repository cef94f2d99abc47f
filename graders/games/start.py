"""The `builds` check: does the program get as far as playing?"""

from ..terminal.program import Program
from ..terminal.transcript import Step
from .luck import SeededLuck
from .verdicts import Evidence, Verdict, blocked, failed, passed, unsure

MOST_OPENING_DRAWS = 25_000
LINES_THAT_SHOW_PLAY = 3


def judge_start(program: Program) -> tuple[Verdict, Verdict | None]:
    """The verdict of `builds`, and the verdict of every other check where there is no game to play."""
    run = program.start(SeededLuck(0, most=MOST_OPENING_DRAWS)).transcript
    evidence = Evidence(run)
    if run.state == "unclear":
        verdict = unsure(f"The grader could not follow the program: {run.cause}.", evidence)
        return verdict, verdict
    if run.state == "waiting" or _plays_by_itself(run.steps[0]):
        return passed(), None
    if run.state == "crashed":
        message = f"The program crashed at the start: {run.cause}"
        return failed(message, "Run it yourself, and read the error from its last line up.", evidence), blocked(message)
    if run.broke:
        return passed(), blocked(f"The program never reached its first turn: {run.cause}.", evidence)
    if not run.draws and not run.pictures:
        return passed(), blocked("The program ended without asking for input, rolling or dealing.", evidence)
    return passed(), None


def _plays_by_itself(step: Step) -> bool:
    return bool(step.draws) and step.text.count("\n", step.draws[0].offset) >= LINES_THAT_SHOW_PLAY
