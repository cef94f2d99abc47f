"""The check that the player sees each roll."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ...reading.pips import tallies
from ...reading.slots import Slot
from ..dice_survey import FEWEST_VALUES
from ..findings import Absent, Fault, Finding, Right, Unreadable
from ..model.moves import Event
from ..record import Record, Scene
from ..trial import Trial
from .wording import deed, story

NICKNAMES = {(1, 1): r"snake\W?eyes|aces", (6, 6): r"box\W?cars|midnight"}


def _hidden_rolls(trial: Trial) -> list[tuple[Record, Scene]]:
    fixed = _fixed_numbers(trial)
    return [
        (record, scene)
        for record in sorted(trial.records, key=lambda record: len(record.scenes))
        for scene in record.scenes_in_play
        if scene.mover != trial.dealer.computer
        and not all(_shows(trial, scene, event, fixed) for event in scene.move.chances if event.ask.kind == "roll")
    ]


def are_tallied(trial: Trial) -> bool:
    """Whether every roll is on the screen as rows of marks or as Roman numerals."""
    scenes = [scene for record in trial.records for scene in record.scenes_in_play if scene.throws]
    return bool(scenes) and all(Counter(each.move.chances[0].values) <= Counter(tallies(each.text)) for each in scenes)


def check_shows_dice(trial: Trial) -> Iterator[Finding]:
    yield from _rolled_twice(trial)
    if not (hidden := _hidden_rolls(trial)) or are_tallied(trial):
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


def _rolled_twice(trial: Trial) -> Iterator[Fault]:
    """Where a roll draws its dice twice over, one lot is made to score and the other not. The screen must agree."""
    quiet, dealer = trial.calm.scenes[0], trial.dealer
    firsts = [move for move in trial.plan.search.branches(trial.model.start) if move.after[1:] != move.before[1:]]
    draws = max(map(dealer.controls.dice_drawn, trial.calm.transcript.steps))
    if dealer.pacing.stride == 0 or not firsts or not quiet.throws or draws != 2 * len(quiet.throws):
        return
    loud = dealer.throws_for(0, firsts[0].chances[0])
    for throws in (loud + quiet.throws, quiet.throws + loud):
        record = dealer.play(firsts[:1], [throws])
        for entry in trial.board.entries(record):
            is_scored = entry.agrees and any(fact.of(entry.move.after) for fact in entry.shown)
            if is_scored and not _shows(trial, entry.scene, entry.move.chances[0], _fixed_numbers(trial)):
                expected = f"{story(trial, record, entry.scene)} That roll was scored, but other dice were shown."
                hint = "Roll once, keep the dice in variables, and both print and score those."
                yield Fault(expected, Absent(record.evidence(entry.scene)), hint)


def _has_words_of_its_own(trial: Trial, hidden: list[Scene]) -> bool:
    """As "Bust!" for a 1: one face of a lone die, with a line that no other move brings."""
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
