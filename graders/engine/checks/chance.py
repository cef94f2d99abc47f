"""The checks on what chance can give, and on whether the player sees it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ...reading.pips import tallies
from ...reading.slots import Slot
from ..dice_survey import FEWEST_VALUES, LEAST_SHARE_OF_SCENES, is_scaled
from ..faces import Die
from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..model.moves import Event
from ..record import Record, Scene
from ..shared_checks import check_faces
from ..trial import Trial
from ..verdicts import Evidence, listed
from .wording import deed

NICKNAMES = {(1, 1): r"snake\W?eyes|aces", (6, 6): r"box\W?cars|midnight"}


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
    if scaled and not rules_hold and not _are_tallied(trial):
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


def hidden_rolls(trial: Trial) -> list[tuple[Record, Scene]]:
    fixed = _fixed_numbers(trial)
    return [
        (record, scene)
        for record in sorted(trial.records, key=lambda record: len(record.scenes))
        for scene in record.scenes_in_play
        if scene.mover != trial.dealer.computer
        and not all(_shows(trial, scene, event, fixed) for event in scene.move.chances if event.ask.kind == "roll")
    ]


def _are_tallied(trial: Trial) -> bool:
    """Whether every roll is on the screen as rows of marks or as Roman numerals."""
    scenes = [scene for record in trial.records for scene in record.scenes_in_play if scene.throws]
    return bool(scenes) and all(Counter(each.move.chances[0].values) <= Counter(tallies(each.text)) for each in scenes)


def check_shows_dice(trial: Trial) -> Iterator[Finding]:
    if not (hidden := hidden_rolls(trial)) or _are_tallied(trial):
        cut_short = (scene for record in trial.records for scene in record.scenes[-1:] if scene.throws)
        if any(record.whole_scenes for record in trial.records) or _follow_their_throws(cut_short):
            yield Right()
        return
    common = {scene.move.rule for scene in trial.calm.scenes if len(scene.throws) > 1}
    record, scene = next((each for each in hidden if each[1].move.rule in common), hidden[0])
    line = record.evidence(scene)
    looks = _looks_by_roll(trial, scene)
    own_looks = len(set(looks.values()))
    if record.transcript.pictures:
        yield Unreadable("The program seems to show its dice as pictures.", line)
    elif own_looks >= min(len(looks), 2 * FEWEST_VALUES) > FEWEST_VALUES and _is_always_hidden(trial, scene):
        yield Unreadable("The screen changes with the dice, but the grader cannot read them.", line)
    elif _has_words_of_its_own(trial, [each for _, each in hidden]):
        face = scene.move.chances[0].values[0]
        yield Unreadable(f"A {face} is not shown as a number, and the words may or may not tell it.", line)
    else:
        dice = "the die" if len(scene.throws) == 1 else "both dice" if len(scene.throws) == 2 else "every die"
        or_sum = ", or their sum," * scene.move.chances[0].ask.or_sum
        expected = f"{trial.seating.name(scene.mover)} {deed(scene.move)}. Expected {dice}{or_sum} on the screen."
        yield Fault(expected, Absent(line), "Print the dice after every roll, before the branches that score it.")


def _has_words_of_its_own(trial: Trial, hidden: list[Scene]) -> bool:
    """As "Oink!" for a 1: one face of a lone die, with a line that no other move brings."""
    if len(hidden[0].throws) > 1 or len({scene.move.chances[0].values for scene in hidden}) > 1:
        return False
    others = (scene for record in trial.records for scene in record.scenes if scene.move.rule != hidden[0].move.rule)
    return not set(hidden[0].shapes) <= {shape for scene in others for shape in scene.shapes}


def _follow_their_throws(scenes: Iterable[Scene]) -> bool:
    """Whether each of several different rolls was on the screen before the program broke down."""
    shown = {scene.move.chances[0].values: {each.value for each in scene.numbers} for scene in scenes}
    return len(shown) >= FEWEST_VALUES and all(set(roll) <= numbers for roll, numbers in shown.items())


def _is_always_hidden(trial: Trial, scene: Scene) -> bool:
    return not trial.faces.slots or scene.move.rule not in {each.move.rule for each in trial.calm.scenes}


def _fixed_numbers(trial: Trial) -> set[tuple[Slot, int]]:
    """Labels and rulers: the numbers that a player's every roll of the survey shows alike."""
    by_player: defaultdict[int, list[set[tuple[Slot, int]]]] = defaultdict(list)
    for record in trial.faces.surveys:
        for scene in record.scenes[2:14] if len(record.scenes) > 3 else record.scenes[-1:]:
            by_player[scene.mover].append({(each.slot, each.value) for each in scene.numbers})
    return {pair for seen in by_player.values() if len(seen) > 2 for pair in set.intersection(*seen)}


def _shows(trial: Trial, scene: Scene, roll: Event, fixed: set[tuple[Slot, int]]) -> bool:
    values = [
        each.value
        for each in scene.numbers
        if (each.slot, each.value) not in fixed and not trial.board.is_a_score(scene, each)
    ]
    if all(face in values for face in roll.values) or (roll.ask.or_sum and sum(roll.values) in values):
        return True
    return roll.values in NICKNAMES and bool(re.search(NICKNAMES[roll.values], scene.text, re.IGNORECASE))


def _looks_by_roll(trial: Trial, hidden: Scene) -> dict[object, str]:
    """What that player's rolls look like apart from digits: the common rolls, or else the others."""
    common = {scene.move.rule for scene in trial.calm.scenes if len(scene.throws) > 1}
    looks: dict[object, str] = {}
    for record in sorted(trial.records, key=lambda record: len(record.scenes), reverse=hidden.move.rule in common):
        for scene in record.whole_scenes:
            if (
                scene.mover == hidden.mover
                and scene.throws
                and (scene.move.rule in common) == (hidden.move.rule in common)
            ):
                looks.setdefault(tuple(sorted(scene.move.chances[0].values)), re.sub(r"\d+ *", "", scene.text))
    return looks
