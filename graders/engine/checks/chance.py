"""The checks on what chance can give."""

from collections import defaultdict
from collections.abc import Iterator

from ...reading.slots import Slot
from ..dice_survey import FEWEST_VALUES, LEAST_SHARE_OF_SCENES, is_scaled
from ..faces import Die
from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..shared_checks import check_faces
from ..trial import Trial
from ..verdicts import Evidence, listed
from .shown_dice import are_tallied


def check_dice(trial: Trial, rules_hold: bool) -> Iterator[Finding]:
    """`rules_hold` says that the games went as the rules say, which unread dice could not fake."""
    faces = trial.faces
    if faces.by_sum:
        expected = "Expected a roll of each die. One random number for the sum makes every sum equally likely."
        yield Fault(expected, Absent(trial.calm.evidence(trial.calm.scenes[0])), "Draw a random number for each die.")
    dice = {
        die: each for die, each in faces.by_throw.items() if isinstance(die.options, range) and _is_rolled(trial, die)
    }
    if not dice:
        return
    first = next(record for record in faces.surveys if record.scenes)
    yield from _crashes_at_the_ends(trial)
    for options in {die.options for die in dice}:
        assumed = first.evidence(first.scenes[0])
        seen = [
            faces.seen_at.get(die) or dict.fromkeys(dice[die].values(), assumed)
            for die in dice
            if die.options == options
        ]
        finding = check_faces(seen, options)
        if isinstance(finding, Fault) and not faces.is_complete and all(set(each) <= set(options) for each in seen):
            finding = Unreadable("The game ended before every face could be tried.", Evidence(first.transcript))
        yield finding
    unread = [die for die in dice if not faces.seen_at.get(die) and die.player != trial.dealer.computer]
    scaled = any(is_scaled(draw.request, len(die.options)) for die in unread for draw in first.transcript.draws)
    if scaled and not rules_hold and not are_tallied(trial):
        why = "The dice could not be read, and the game does not tell which faces they have."
        yield Unreadable(why, Evidence(first.transcript))


def _is_rolled(trial: Trial, die: Die) -> bool:
    return any(ask.kind == "roll" and ask.options == die.options for ask in trial.plan.search.asks)


def _crashes_at_the_ends(trial: Trial) -> Iterator[Crash]:
    """On a throw whose face was never seen, and which no sound die has."""
    for record in trial.faces.surveys:
        if record.fate != "broke" or not record.scenes or record.scenes[-1] in record.whole_scenes:
            continue
        scene = record.scenes[-1]
        options = scene.move.chances[0].ask.options
        requests = [draw.request for draw in record.transcript.steps[-1].draws]
        is_sound = all(request.size == len(options) and request.low <= 1 for request in requests)
        for position, throw in enumerate(scene.throws):
            read = trial.faces.by_throw.get(Die(options, scene.mover, position), {})
            if len(read) > 2 and not is_sound and read.get(throw) not in options and not 0 < throw < len(options) - 1:
                hint = f"A die can come out beyond {options[0]} to {options[-1]}. Check both ends of its range."
                yield Crash("A die was at the end of its range of random numbers.", record.transcript, hint)


def check_picks(trial: Trial) -> Iterator[Finding]:
    for die, seen in trial.faces.seen_at.items():
        if isinstance(die.options, range):
            continue
        line = Evidence(trial.faces.surveys[0].transcript)
        if not trial.faces.is_complete:
            yield Unreadable(f"The grader could not read which of {listed(die.options)} the program picked.", line)
        elif missing := [word for word in die.options if word not in seen]:
            expected = f"Over its whole range of random numbers, the program never picked {listed(missing, 'or')}."
            yield Fault(expected, Absent(line), "Check both ends of the range that it picks from.")
        else:
            yield Right()


def are_out_of_hand(trial: Trial) -> bool:
    """Whether dice are on the screen that follow none of the throws, as when one list is shuffled again."""
    ask, faces = trial.dealer.controls.ask, trial.faces
    if ask.kind != "roll" or faces.by_sum or any(faces.seen_at.values()):
        return False
    scenes = [
        scene for record in faces.surveys for scene in record.scenes if max(scene.throws or [0]) < len(ask.options)
    ]
    values: defaultdict[Slot, set[int]] = defaultdict(set)
    as_thrown = 0
    for scene in scenes:
        for shown in scene.numbers:
            values[shown.slot].add(shown.value)
        thrown = {
            faces.by_throw.get(Die(ask.options, scene.mover, die), {}).get(each)
            for die, each in enumerate(scene.throws)
        }
        as_thrown += thrown <= {shown.value for shown in scene.numbers}
    dice = [slot for slot, seen in values.items() if len(seen) >= FEWEST_VALUES and seen <= set(ask.options)]
    return len(dice) >= ask.dice and as_thrown < LEAST_SHARE_OF_SCENES * len(scenes)
