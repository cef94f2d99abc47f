"""Does a program's play depend on a variable with no starting value?

Its games were played with such variables at 0. They are played again on a build that starts them as rubbish.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from ..languages import LANGUAGES
from ..languages.base import BuildError, Submission, UnsupportedError
from ..terminal.budget import OverBudget
from ..terminal.confinement import Sandbox
from ..terminal.program import Program
from ..terminal.transcript import Transcript
from .findings import Absent, Fault
from .luck import RecordedLuck, SeededLuck
from .referee import Referee
from .verdicts import Evidence, Verdict, listed

MOST_STEPS = 600
MOST_DIFFERENCES = 3
MOST_NAMES = 4
LONGEST_QUOTE = 200
RUNAWAY = ("spinning", "flooding", "unclear")
HINT = "Give each variable a value where you declare it, as in int score = 0; without one it holds whatever was there."


class Difference(NamedTuple):
    place: Evidence
    instead: str  # completes "Where it does not start at 0, ..."


def judge_unset_variables(submission: Submission, program: Program, others: Iterable[Verdict]) -> Verdict | None:
    """The verdict of `builds`, where the two builds play differently."""
    language = LANGUAGES[submission.language]
    with suppress(BuildError, UnsupportedError, OverBudget), Sandbox() as sandbox:
        if not (launch := language.build_with_rubbish(submission, sandbox)):
            return None
        differences, alike = [], 0
        with Program(launch, sandbox) as other, suppress(OverBudget):
            for run in _chosen(program.transcripts):
                if not (difference := _first_difference(run, other)):
                    alike += 1
                elif not _first_difference(run, program):  # or else it never repeats itself
                    differences.append(difference)
                if len(differences) == MOST_DIFFERENCES:
                    break
        if not differences:
            return None
        with Sandbox() as second:
            names = language.unset_variables(submission, second)[:MOST_NAMES]
        # A read past an array's last card finds rubbish too, in a rare game, which is its own check's business.
        if not names and alike > len(differences) and any(verdict.status != "pass" for verdict in others):
            return None
        place, instead = min(differences, key=lambda difference: difference.place.step)
        named = f" The compiler points to {listed(f'`{name}`' for name in names)}." if names else ""
        message = f"The game depends on a variable with no starting value.{named} Where it does not start at 0,"
        return Referee(program).rule([Fault(f"{message} {instead}.", Absent(place), HINT)])
    return None


def _chosen(runs: list[Transcript]) -> Iterator[Transcript]:
    """Long and short games by turns, while there is room."""
    by_length = sorted(runs, key=lambda run: len(run.steps))
    room = MOST_STEPS
    for count in range(len(by_length)):
        run = by_length.pop(0 if count % 2 else -1)
        if run.state == "waiting":  # it has no end to compare
            run = replace(run, steps=run.steps[: MOST_STEPS // 2])
        if len(run.steps) <= room or not count:
            room -= min(len(run.steps), MOST_STEPS // 2)
            yield run


def _first_difference(run: Transcript, program: Program) -> Difference | None:
    session = program.start(RecordedLuck(run.draws, SeededLuck(0, most=0)), run.clock)
    again = session.transcript
    for number, step in enumerate(run.steps[: -1 if run.state in RUNAWAY else None]):
        if step.typed is not None:
            session.type(step.typed)
        if again.lacks or again.state == "unclear":
            return None
        is_last = number == len(run.steps) - 1
        if again.broke and not (is_last and run.broke):
            return Difference(Evidence(run, number), f"the game breaks here: {again.cause}")
        text = session.last.text[: len(step.text) if is_last and run.state == "stopped" else None]
        if step.text != text:
            offset, instead = _changed_line(step.text, text)
            return Difference(Evidence(run, number, offset), instead)
        if not is_last and not session.waiting:
            return Difference(Evidence(run, number), "the game ends here")
    return None


def _changed_line(text: str, other: str) -> tuple[int, str]:
    offset = 0
    for was, now in zip_longest(text.split("\n"), other.split("\n"), fillvalue=""):
        if was != now:
            break
        offset += len(was) + 1
    was, now = (f'"{line.strip()[:LONGEST_QUOTE]}"' if line.strip() else "nothing" for line in (was, now))
    return min(offset, len(text)), f"it shows {now} in place of {was}"
