"""Verdicts for a program that cannot be played or read. It is blamed only where two experiments agree on that."""

import re
from collections import Counter
from collections.abc import Sequence

from ...engine.dice import FACES
from ...engine.opening import prompt_at, typed_lines
from ...engine.verdicts import Evidence, Verdict, blocked, failed, unsure
from ...terminal.program import Program
from ...terminal.transcript import Transcript
from . import telling
from .choices import ASK_AGAIN, USUAL_UNKNOWN_CODES
from .cup import dice_drawn
from .dice_reading import numbers_shown
from .games import Game
from .rules import DICE
from .runs import rolled
from .seating import MOST_SEATS
from .table import Table

WHERE = re.compile(r", line \d+")


def no_roll(program: Program) -> Verdict:
    runs = program.transcripts
    if runs[-1].broke and len(runs[-1].steps) == 1:
        return _stopped(runs[-1])
    broken = [run for run in runs if run.broke]
    # A prompt that refuses some keys has understood those that it takes.
    refused = [run for run in runs if run.state == "waiting" and len(run.steps) > 1]
    is_stuck = bool(refused) and all(prompt_at(run).question == prompt_at(run, 0).question for run in refused)
    if is_stuck and _break_alike(broken) and len({tuple(typed_lines(run)) for run in broken}) > 1:
        return _stopped(broken[0])
    return unsure("The grader found no way to a roll of five dice.", Evidence(runs[-1]))


def one_die_short(program: Program) -> Verdict | None:
    """Where no five dice are ever drawn, and every game's first roll draws four and shows them."""
    firsts = [(run, index) for run in program.transcripts for index in _drawing_steps(run)[:1]]
    if not firsts or any(rolled(step) for run in program.transcripts for step in run.steps):
        return None
    for run, index in firsts:
        step = run.steps[index]
        faces = [draw.request.size == len(FACES) for draw in step.draws]
        shown = [number.value for number in numbers_shown(step.text)]
        drawn = [int(value) - draw.request.low + 1 for draw in step.draws for value in draw.values]
        if dice_drawn(step.draws) != DICE - 1 or not all(faces) or Counter(drawn) - Counter(shown):
            return None
    message = f"The first roll draws {DICE - 1} random numbers for {DICE} dice, so one die is never rolled."
    return failed(message, "Check both ends of the loop that rolls the dice.", Evidence(*firsts[0]))


def _drawing_steps(run: Transcript) -> list[int]:
    return [index for index, step in enumerate(run.steps) if dice_drawn(step.draws)]


def no_box(game: Game) -> Verdict:
    if game.transcript.broke:
        return _stopped(game.transcript)
    return unsure("The grader found no way from the roll to the choice of a box.", Evidence(game.transcript))


def no_score(games: Sequence[Game]) -> Verdict:
    """`games` each begin with another box."""
    run = games[0].transcript
    at_first_code = all(len(game.turns) == 1 and game.turns[0].attempts for game in games)
    if at_first_code and _break_alike([game.transcript for game in games]):
        return blocked(f"The program stopped whichever box was typed: {run.cause}", Evidence(run))
    longest = [game for game in games if len(game.turns) == max(len(each.turns) for each in games)]
    if len({game.turns[0].choice for game in longest}) > 1 and _break_alike([game.transcript for game in longest]):
        run, turns = longest[0].transcript, len(longest[0].turns)
        return blocked(f"The program stopped at roll {turns}, whichever boxes were typed: {run.cause}", Evidence(run))
    message = "Whatever dice were rolled and whatever box was typed, the grader saw no score that follows from them."
    return unsure(message, games[0].turns[0].after.evidence())


def box_never_fills(table: Table) -> Verdict | None:
    """The one fault that shows with no score to read: a prompt refuses an unknown code, but never a used box."""
    unknown = str(next(code for code in (*USUAL_UNKNOWN_CODES, 100) if code not in table.codes.values()))
    move = table.fitting("twos")._replace(choices=(unknown, "twos"))
    turns = table.play([move] * (MOST_SEATS + 1)).turns
    outcomes = [[attempt.outcome for attempt in turn.attempts] for turn in turns]
    if outcomes != [["refused", "taken"]] * (MOST_SEATS + 1) or any(turn.code_rerolled for turn in turns):
        return None
    hint = "Store the points in the player's sheet, and mark the box as used."
    return telling.wrong_answer(table, turns[-1], turns[-1].attempts[-1], f"{ASK_AGAIN}, since that box is used", hint)


def _break_alike(runs: Sequence[Transcript]) -> bool:
    """Whether all have one error, on whichever line."""
    return all(run.broke for run in runs) and len({WHERE.sub("", run.cause) for run in runs}) == 1


def _stopped(run: Transcript) -> Verdict:
    return blocked(f"The program stopped in its first turn: {run.cause}", Evidence(run))
