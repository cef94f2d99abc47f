"""The `builds` check: does the program get as far as playing?"""

from ..terminal.transcript import Step
from .findings import Blocked, Crash, Right, Unreadable
from .luck import SeededLuck
from .referee import Referee
from .verdicts import Evidence, Verdict

MOST_OPENING_DRAWS, MOST_OPENING_LINES = 25_000, 1_000
LINES_THAT_SHOW_PLAY = 3


def judge_start(referee: Referee) -> tuple[Verdict, Verdict | None]:
    """The verdict of `builds`, and the verdict of every other check where there is no game to play."""
    for most_lines in (MOST_OPENING_LINES, None):  # only its full allowance shows a runaway
        run = referee.program.start(SeededLuck(0, most=MOST_OPENING_DRAWS), most_lines=most_lines).transcript
        if run.state != "stopped" or _plays_by_itself(run.steps[0]):
            break
    if run.state == "unclear":
        verdict = referee.rule([Unreadable(run.cause, Evidence(run))])
        return verdict, verdict
    starts = referee.rule([Right()])
    if run.state == "waiting" or _plays_by_itself(run.steps[0]):
        return starts, None
    if run.state == "crashed":
        builds = referee.rule([Crash("The program was started.", run)])
        cause = Blocked(f"The program crashed at the start: {run.cause}", Evidence(run))
        return builds, referee.rule([cause]) if builds.status == "fail" else builds
    if run.broke:
        return starts, referee.rule([Blocked(f"The program never reached its first turn: {run.cause}.", Evidence(run))])
    if not run.draws and not run.pictures:
        cause = Blocked("The program ended without asking for input, rolling or dealing.", Evidence(run))
        return starts, referee.rule([cause])
    return starts, None


def _plays_by_itself(step: Step) -> bool:
    return bool(step.draws) and step.text.count("\n", step.draws[0].offset) >= LINES_THAT_SHOW_PLAY
