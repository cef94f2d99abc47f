"""Shows a failed check's game again, and lets a person play a submission."""

import random
import sys
from difflib import get_close_matches
from pathlib import Path

from rich.console import Console
from rich.text import Text

from .assignment.model import Assignment
from .engine.excerpt import game_lines
from .engine.luck import RecordedLuck, SeededLuck
from .engine.opening import follow, typed_lines
from .engine.verdicts import Evidence, Verdict
from .errors import CroupierError
from .grading import built, judge_submission
from .languages.base import BuildError, Submission, UnsupportedError
from .languages.submission import open_submission
from .reports.wording import safe_text
from .terminal.access import closed
from .terminal.program import Program
from .terminal.session import Session

WRONG_LINE_MARK = "<-- here"
LONGEST_TYPED_LINE = 1000  # a terminal drops what is past 4,095 bytes


def replay_check(assignment: Assignment, path: Path, check: str) -> None:
    """Grade the program, run it through that check's game up to the wrong line, and offer the keyboard."""
    console = _console()
    _require_check(assignment, check)
    with closed(assignment.file.parent), open_submission(path, assignment) as submission:
        verdict = judge_submission(assignment, submission).verdicts[check]
        if verdict.status == "pass":
            console.print(f"`{check}` passes, so there is no game to replay.")
        elif verdict.evidence is None:
            _explain(console, verdict)
            console.print("No game shows this, so there is none to replay.")
        else:
            _replay(console, submission, verdict, verdict.evidence)


def play_freely(assignment: Assignment, path: Path) -> None:
    """Play a submission at this terminal, confined and with fair dice."""
    console = _console()
    try:
        with (
            closed(assignment.file.parent),
            open_submission(path, assignment) as submission,
            built(submission) as program,
        ):
            session = program.start(_fair_luck())
            console.print(safe_text(session.last.text), end="")
            _hand_over(console, session)
    except BuildError as error:
        raise CroupierError(f"The program does not build:\n{safe_text(str(error))}") from error
    except UnsupportedError as error:
        raise CroupierError(f"The program cannot run here: {safe_text(str(error))}") from error


def _require_check(assignment: Assignment, check: str) -> None:
    known = [row.id for row in assignment.rubric if not row.hidden and not row.by_hand]
    if check not in known:
        advice = "".join(f" Did you mean `{near}`?" for near in get_close_matches(check.lower(), known, n=1))
        raise CroupierError(f"There is no check `{check}` to replay.{advice} The checks are: {', '.join(known)}.")


def _replay(console: Console, submission: Submission, verdict: Verdict, evidence: Evidence) -> None:
    with built(submission) as program:
        session = _run_up_to(program, evidence)
        lines, wrong = game_lines(Evidence(session.transcript, -1, evidence.offset))
        for line in lines[: wrong + 1]:
            text = Text(safe_text(line.shown), "bold red" if line.wrong else "")
            text.append(line.typed or "", "bold cyan")
            console.print(text.append(f"  {WRONG_LINE_MARK}", "bold red") if line.wrong else text)
        console.print()
        _explain(console, verdict)
        if session.waiting and sys.stdin.isatty() and _wants_keyboard(console):
            session.luck = _fair_luck()
            rest = lines[min(wrong + 1, len(lines) - 1) :]
            console.print(safe_text("\n".join(line.shown for line in rest)), end="")
            _hand_over(console, session)


def _run_up_to(program: Program, evidence: Evidence) -> Session:
    run = evidence.transcript
    luck = RecordedLuck(run.draws, SeededLuck(0, most=0))
    return follow(program, luck, typed_lines(run)[: evidence.step % len(run.steps)], run.clock)


def _explain(console: Console, verdict: Verdict) -> None:
    console.print(safe_text(verdict.message), style="bold")
    if verdict.hint:
        console.print(f"Hint: {safe_text(verdict.hint)}")


def _wants_keyboard(console: Console) -> bool:
    console.print("\nPlay on from here yourself, with fair dice? Ctrl-D stops. [y/N] ", end="")
    return (_read_line() or "").strip().lower() in ("y", "yes")


def _hand_over(console: Console, session: Session) -> None:
    while session.waiting and (line := _read_line()) is not None:
        console.print(safe_text(session.type(line[:LONGEST_TYPED_LINE]).text), end="")
    run = session.transcript
    console.print(f"\nThe program stopped: {safe_text(run.cause)}" if run.cause else "", style="bold")


def _read_line() -> str | None:
    try:
        return input()
    except (EOFError, KeyboardInterrupt):
        return None


def _fair_luck() -> SeededLuck:
    return SeededLuck(random.getrandbits(64))


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
