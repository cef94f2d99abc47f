"""The one place where play becomes a verdict, for every game.

pass     each situation that the check needs was played and seen to agree, and nothing is in doubt
fail     a fault is on the screen, the same game does it again, and no answer of ours caused it
blocked  an earlier fault keeps the situation from being reached
review   anything else
"""

from collections.abc import Hashable, Iterable, Mapping

from ..reading.numbers import follows_a_dash
from ..reading.slots import read_slots, shape_of
from ..terminal.program import Program
from ..terminal.transcript import Transcript
from .findings import Blocked, Crash, Fault, Finding, Right, Seen, Unreadable
from .luck import RecordedLuck, SeededLuck
from .opening import follow, prompt_at, typed_lines
from .verdicts import Evidence, Verdict, beyond_this_machine

MOST_FAULTS_TRIED = 3
NOT_REPEATED = "The same keys and dice gave another screen the second time, so the grader cannot rely on this game."


class Referee:
    def __init__(self, program: Program, answers: Mapping[str, str] | None = None) -> None:
        self.program = program
        self.answers = answers or {}  # a person's, by the id of the question
        self._reruns: dict[tuple[int, int], tuple[Transcript, Transcript]] = {}

    def rule(self, findings: Iterable[Finding], needs: Iterable[Hashable] = ()) -> Verdict:
        """Put the shortest game first: the first fault that holds up ends the reading of `findings`."""
        rights: list[Right] = []
        doubts: list[Unreadable] = []
        hindrance: Blocked | None = None
        faults = 0
        for finding in findings:
            if isinstance(finding, Right):
                rights.append(finding)
            elif isinstance(finding, Unreadable):
                doubts.append(finding)
            elif isinstance(finding, Blocked):
                hindrance = hindrance or finding
            elif (faults := faults + 1) <= MOST_FAULTS_TRIED:
                outcome = self._try_crash(finding) if isinstance(finding, Crash) else self._try_fault(finding)
                if isinstance(outcome, Verdict):
                    return outcome
                doubts.append(outcome)
        if hindrance and not (excuse := self._excuse(hindrance.line)):
            return Verdict("blocked", hindrance.cause, evidence=hindrance.line)
        if hindrance and excuse:
            return self._review(excuse)
        if doubts:
            return self._review(doubts[0])
        if not rights or not set(needs) <= {right.situation for right in rights}:
            return self._review(Unreadable("The grader could not bring about every situation that this check needs."))
        return Verdict("pass", hint=next((right.hint for right in rights if right.hint), ""))

    def _try_fault(self, fault: Fault) -> Verdict | Unreadable:
        line = fault.found.line
        if excuse := self._excuse(line):
            return excuse
        message = fault.expected
        if isinstance(fault.found, Seen):
            value = fault.found.value
            if not stands_on(line, value):
                return Unreadable(f"{message}. The grader could not find the line that shows otherwise.", line)
            message += (
                f"; your program showed {value}." if isinstance(value, int) else f'; your program showed "{value}".'
            )
        if not self._repeats(fault):
            return Unreadable(NOT_REPEATED, line)
        return Verdict("fail", message, fault.hint, line, fault.share)

    def _try_crash(self, crash: Crash) -> Verdict | Unreadable:
        run, line = crash.run, Evidence(crash.run)
        if excuse := self._excuse(line):
            return excuse
        if not self.invited(run):
            return Unreadable(f"The program broke down on a key that the grader guessed: {run.cause}", line)
        # A runaway has used its whole allowance once, and its record is cut short, so it is not run again.
        if run.state == "crashed" and not self._rerun(line).broke:
            return Unreadable(NOT_REPEATED, line)
        return Verdict("fail", f"{crash.situation} Then the program broke down: {run.cause}", crash.hint, line)

    def invited(self, run: Transcript) -> bool:
        """Whether the last line typed was the program's own key: one that it offered, or took well at that prompt."""
        typed = run.steps[-1].typed
        if typed is None or run.steps[-1].draws:
            return True
        prompt = prompt_at(run, -2)
        if typed.lower() in map(str.lower, prompt.keys):
            return True
        return any(
            _alike(step.typed, typed) and prompt_at(other, index - 1).shape[-1:] == prompt.shape[-1:]
            for other in self.program.transcripts
            for index, step in enumerate(other.steps[:-1] if other.broke else other.steps)
        )

    def _repeats(self, fault: Fault) -> bool:
        line = fault.found.line
        run, step = line.transcript, line.step % len(line.transcript.steps)
        if step == len(run.steps) - 1 and run.state in ("spinning", "flooding"):
            return True
        again = self._rerun(line)
        if len(again.steps) <= step:
            return False
        there = Evidence(again, step, line.offset)
        is_same = shape_of(marked_line(there)) == shape_of(marked_line(line))
        return is_same and (not isinstance(fault.found, Seen) or stands_on(there, fault.found.value))

    def _rerun(self, line: Evidence) -> Transcript:
        run = line.transcript
        key = (id(run), line.step % len(run.steps))
        if key not in self._reruns:
            luck = RecordedLuck(run.draws, SeededLuck(0, most=0))
            lines = max(step.text.count("\n") for step in run.steps) + 1 if run.state == "stopped" else None
            with follow(self.program, luck, typed_lines(run)[: key[1]], run.clock, lines) as session:
                self._reruns[key] = run, session.transcript  # holding the run keeps its id its own
        return self._reruns[key][1]

    def _excuse(self, line: Evidence | None) -> Unreadable | None:
        """Why this machine, and not the program, may be the cause."""
        runs = [line.transcript] if line else self.program.transcripts
        if lacks := next((run.lacks for run in runs if run.lacks), ""):
            return Unreadable(beyond_this_machine(lacks), line)
        if line and line.transcript.state == "unclear":
            return Unreadable(f"The grader could not follow the program: {line.transcript.cause}.", line)
        return None

    def _review(self, doubt: Unreadable) -> Verdict:
        excuse = self._excuse(None) or self._excuse(doubt.line)
        return Verdict(
            "review", (excuse or doubt).why, evidence=doubt.line, question=None if excuse else doubt.question
        )


def marked_line(line: Evidence) -> str:
    start, end = _bounds(line)
    return line.transcript.steps[line.step].text[start:end]


def stands_on(line: Evidence, value: int | str) -> bool:
    """A die that is drawn with pips stands on its first row."""
    if isinstance(value, str):
        return value in marked_line(line)
    start, end = _bounds(line)
    text = line.transcript.steps[line.step].text
    shown = (each for each in read_slots(text) if start <= each.offset <= end)
    return any(value == each.value or (value == -each.value and follows_a_dash(text, each.offset)) for each in shown)


def _bounds(line: Evidence) -> tuple[int, int]:
    text = line.transcript.steps[line.step].text
    place = len(text.rstrip()) if line.offset is None else min(line.offset, len(text))
    return text.rfind("\n", 0, place) + 1, (text + "\n").index("\n", place)


def _alike(one: str | None, other: str) -> bool:
    """One number is as fair an answer as another."""
    return one == other or (one is not None and one.isdigit() and other.isdigit())
