"""The part of a run that a report shows, with the wrong line marked."""

from ..results import TranscriptLine
from .verdicts import Evidence

LINES_FROM_START, LINES_BEFORE, LINES_AFTER = 12, 60, 6
LONGEST_LINE = 300


def game_lines(evidence: Evidence) -> tuple[list[TranscriptLine], int]:
    """Every line of the run, and the index of the wrong one."""
    steps = evidence.transcript.steps
    wrong_step = evidence.step % len(steps)
    shown, typed, wrong = [""], {}, 0
    for index, step in enumerate(steps):
        if step.typed is not None:
            typed[len(shown) - 1] = step.typed
            shown.append("")
        if index == wrong_step:
            before = step.text.rstrip() if evidence.offset is None else step.text[: evidence.offset]
            wrong = len(shown) - 1 + before.count("\n") if step.text.strip() else max(len(shown) - 2, 0)
        first, *others = step.text.split("\n")
        shown[-1] += first
        shown += others
    if not shown[-1] and wrong < len(shown) - 1:
        shown.pop()
    return [TranscriptLine(text, typed.get(index), wrong=index == wrong) for index, text in enumerate(shown)], wrong


def excerpt(evidence: Evidence) -> list[TranscriptLine]:
    lines, wrong = game_lines(evidence)
    lines = lines[: wrong + 1 + LINES_AFTER]
    if (left_out := wrong - LINES_BEFORE - LINES_FROM_START) > 1:
        lines[LINES_FROM_START : wrong - LINES_BEFORE] = [TranscriptLine(aside=f"{left_out} lines are left out here")]
    return [_clipped(line) for line in lines]


def _clipped(line: TranscriptLine) -> TranscriptLine:
    if len(line.shown) <= LONGEST_LINE:
        return line
    return TranscriptLine(line.shown[:LONGEST_LINE] + "…", line.typed, wrong=line.wrong)
