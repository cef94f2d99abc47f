"""Findings for a program that cannot be played or read past some point. It is blamed only where experiments agree."""

import re
from collections import Counter
from collections.abc import Sequence

from ...engine.dice import FACES
from ...engine.findings import Absent, Blocked, Fault, Seen, Unreadable
from ...engine.opening import prompt_at, typed_lines
from ...engine.verdicts import Evidence
from ...reading.players import NAMES
from ...reading.slots import read_line, read_slots
from ...reading.words import POINTS
from ...terminal.program import Program
from ...terminal.transcript import Transcript
from . import telling
from .dice_reading import numbers_shown
from .loaded_dice import dice_drawn
from .record import StagedGame, Turn, TurnPlan
from .rules import DICE
from .runs import rolled
from .stage import DiceStage

WHERE = re.compile(r", line \d+")
ONE_NAME = re.compile(r"\bname\b", re.IGNORECASE)
FAR_APART = {"chance": ((5, 4, 5, 3, 5), (1, 2, 4, 1, 3)), "fives": ((5, 4, 5, 5, 5), (1, 5, 4, 5, 3))}


def no_roll(program: Program) -> Blocked | Unreadable:
    runs = program.transcripts
    stopped = [run for run in runs if run.state != "waiting"]
    if runs[-1].broke and len(runs[-1].steps) == 1:
        return _stopped(runs[-1], "in its first turn")
    if any(run.draws for run in runs) and not any(run.broke for run in runs):
        stopped = []  # it has dice, and the grader may not have understood how it rolls them
    # A prompt that refuses some keys has understood those that it takes.
    refused = [run for run in runs if run.state == "waiting" and len(run.steps) > 1]
    is_stuck = bool(refused) and all(prompt_at(run).question == prompt_at(run, 0).question for run in refused)
    broken = [run for run in stopped if run.broke]
    if is_stuck and _stop_alike(broken) and len({tuple(typed_lines(run)) for run in broken}) > 1:
        return _stopped(broken[0], "in its first turn")
    named = [run for run in runs if len(run.steps) > 1 and run.steps[-1].typed in NAMES and run.state != "exited"]
    named = [run for run in named if ONE_NAME.search(prompt_at(run, -2).question)]
    if named and all(run.broke for run in named) and _stop_alike(broken) and not any(run.draws for run in runs):
        return _stopped(named[0], "before any roll, whichever name was typed")
    for run in stopped:
        offered = set(prompt_at(run, -2).keys) if len(run.steps) > 1 else set()
        last_keys = {each.steps[-1].typed for each in stopped if typed_lines(each)[:-1] == typed_lines(run)[:-1]}
        if offered and offered <= last_keys and not any(each.draws for each in runs) and _stop_alike(stopped):
            return _stopped(run, "before any roll, whichever of its keys was typed")
    broken.sort(key=lambda run: -len(run.steps))
    crash = f" On one way, the program broke down: {broken[0].cause}" if broken else ""
    return Unreadable(f"The grader found no way to a roll of five dice.{crash}", Evidence((broken or runs[-1:])[0]))


def one_die_short(program: Program) -> Fault | None:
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
    return Fault(message, Absent(Evidence(*firsts[0])), "Check both ends of the loop that rolls the dice.")


def _drawing_steps(run: Transcript) -> list[int]:
    return [index for index, step in enumerate(run.steps) if dice_drawn(step.draws)]


def no_box(plain: Turn) -> Blocked | Unreadable:
    run = plain.game.transcript
    if run.broke or (run.state == "exited" and not run.pictures):
        return _stopped(run, "in its first turn, before it asked for a box")
    return Unreadable("The grader found no way from the roll to the choice of a box.", Evidence(run))


def always_breaks(games: Sequence[StagedGame]) -> Blocked | None:
    """`games` each begin with another box."""
    longest = [game for game in games if len(game.turns) == max(len(each.turns) for each in games)]
    firsts = {game.turns[0].move.choices for game in longest}
    if len(firsts) > 1 and longest[0].transcript.broke and _stop_alike([game.transcript for game in longest]):
        return _stopped(longest[0].transcript, f"in turn {len(longest[0].turns)}, whichever boxes were typed")
    return None


def score_never_moves(stage: DiceStage) -> Fault | None:
    """Where games that differ only in the dice of their first turn show the same from its box to their end."""
    for box, hands in FAR_APART.items():
        games = [stage.play_to_end([TurnPlan(hand, (box,))]) for hand in hands]
        turns = [game.turns[0] for game in games]
        if not all(turn.as_planned and not turn.game.transcript.pictures for turn in turns):
            return None
        if box in stage.keys.guessed or not games[0].ended or _after_the_box(turns[0]) != _after_the_box(turns[1]):
            return None
    turn = turns[0]
    story = f"{telling.played(stage, turn)} Expected a score of {sum(die for die in turn.hand if die == 5)}"
    hint = "Work out the box's points, store them in the player's sheet, and print them or the new total."
    for shown in read_slots(turn.after.text):
        if POINTS.search(shown.slot.shape) and shown.value == 0:
            return Fault(f"The score never moves. {story}", Seen(0, turn.after.evidence(shown.offset)), hint)
    return Fault(f"{story}, but no score follows from the dice.", Absent(turn.after.evidence()), hint)


def _after_the_box(turn: Turn) -> list[object]:
    """A line with five small numbers may repeat the dice."""
    lines = map(read_line, turn.game.transcript.echoed(turn.entries[-1].step).split("\n"))
    values = ((shape, [number.value for number in numbers]) for shape, numbers in lines)
    return [(shape, [each for each in line if each not in FACES or len(line) < DICE]) for shape, line in values]


def _stop_alike(runs: Sequence[Transcript]) -> bool:
    """Whether all stop in one way, on whichever line."""
    return len({(run.state, WHERE.sub("", run.cause)) for run in runs}) == 1


def _stopped(run: Transcript, when: str) -> Blocked:
    return Blocked(
        f"The program stopped {when}: {run.cause}" if run.broke else f"The program ended {when}.", Evidence(run)
    )
