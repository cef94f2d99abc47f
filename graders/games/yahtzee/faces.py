"""The `dice` check: which face each throw gives, on the first roll and on each reroll."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.findings import Crash, Finding, Right, Unreadable
from ...engine.luck import SIDES_AND_ENDS
from ...engine.shared_checks import check_faces
from ...engine.verdicts import Evidence
from ...reading.slots import Slot
from ...terminal.transcript import Draw
from .dice_reading import dice_shown, numbers_shown, seems_shown
from .menus import menus_in
from .record import Passage, Turn, TurnPlan
from .reroll_forms import Form
from .reroll_trials import RerollTrials
from .rules import DICE, POSITIONS
from .stage import DiceStage
from .wording import SHORT_PROMPT, wording

THROWS = range(SIDES_AND_ENDS)
SECOND_THROW_AHEAD = 3  # of the first reroll's, so that the one's faces cannot pass for the other's
MOST_OFF = 1  # by which a faulty die misses the face of its throw
FEWEST_RISES = 3
FEWEST_FACES = 5  # to stage games with


class Sweep(NamedTuple):
    throws: dict[int, int]  # by the face that they give every die
    findings: list[Finding]


def sweep_first_roll(stage: DiceStage, plain: Turn) -> Sweep | None:
    opening = stage.first_roll.route.transcript.steps[-1]
    throws = [int(value) - draw.request.low for draw in opening.draws for value in draw.values]
    hands = [(tuple(throw + 1 for throw in throws), opening.text), (plain.hand, plain.before.text)]
    has_every_face = {*hands[0][0], *plain.hand} == set(FACES)
    if _have_six_sides(opening.draws) and has_every_face and all(seems_shown(text, hand) for hand, text in hands):
        return Sweep({face: face - 1 for face in FACES}, [Right()])
    screens = {}
    for throw in THROWS:
        game = stage.play([TurnPlan((throw + 1,) * DICE, ())])
        screens[throw] = Passage(game.transcript, (stage.first_roll.roll_step, 0), (len(game.transcript.steps), 0))
    return read_sweep(screens)


def sweep_rerolls(trials: RerollTrials, form: Form) -> Iterator[Sweep]:
    """A reroll may have a die of its own, with faults of its own."""
    case = trials.case(form, POSITIONS)._replace(then="1")

    @cache
    def turn(first_throw: int) -> Turn:
        return trials.with_throws(case, first_throw, (first_throw + SECOND_THROW_AHEAD) % len(THROWS))

    def screen(roll: int, throw: int) -> Passage:
        played = turn((throw - SECOND_THROW_AHEAD) % len(THROWS) if roll == 2 else throw)
        return played.passage(played.second_steps if roll == 2 else played.first_steps)

    for roll, throw in ((1, 0), (2, SECOND_THROW_AHEAD)):
        first = screen(roll, throw)
        if first.transcript.state in ("spinning", "flooding") and first.end[0] >= len(first.transcript.steps):
            return
        draws = [draw for step in first.transcript.steps[first.start[0] : first.end[0]] for draw in step.draws]
        if not draws or (_have_six_sides(draws) and seems_shown(first.text, (FACES[throw],) * DICE)):
            continue
        sweep = read_sweep({throw: screen(roll, throw) for throw in THROWS})
        if sweep and len(sweep.throws) >= FEWEST_RISES:  # or not all five were rolled, which is another check's fault
            if can_stage_with(sweep):
                trials.stage.throws[roll] = sweep.throws
            yield sweep


def _have_six_sides(draws: Sequence[Draw]) -> bool:
    """A call for one of six numbers has no other faces to find, once a number has been seen to give its own."""
    return all(draw.request.kind == "int" and draw.request.size == len(FACES) for draw in draws)


def check_dice(plain: Turn, sweeps: Sequence[Sweep]) -> list[Finding]:
    run = plain.game.transcript
    asked = wording(run.steps[-1]) if plain.box_step is not None else ""
    for index, step in enumerate(run.steps[: plain.roll_step] if len(asked.split()) > SHORT_PROMPT else ()):
        if wording(step) == asked and menus_in(step.text):
            return [Unreadable("A box was asked for before any dice were rolled.", Evidence(run, index))]
    if sweeps:
        return [finding for sweep in sweeps for finding in sweep.findings]
    request = run.steps[plain.roll_step].draws[-1].request
    if request.kind == "int" and (request.low, request.high) == (1, 6):
        return [Right()]
    return [Unreadable("The dice are not shown in a way that the grader can read.", plain.before.evidence())]


def read_sweep(screens: Mapping[int, Passage]) -> Sweep | None:
    """What the dice showed, given one screen for each throw. None where the screens do not show them."""
    screens = {throw: screen for throw, screen in screens.items() if screen.transcript.state != "stopped"}
    slots = _die_slots({throw: screen.text for throw, screen in screens.items()})
    if len(slots) < DICE:
        return None
    dice: dict[Slot, dict[int, Evidence]] = {slot: {} for slot in slots[-DICE:]}
    throws: dict[int, int] = {}
    crash = None
    for throw, screen in screens.items():
        seen = {shown.slot: (shown.value, screen.evidence(shown.offset)) for shown in numbers_shown(screen.text)}
        if not dice.keys() <= seen.keys():  # this face is worded in a way of its own, or not at all
            face = FACES[throw % len(FACES)]
            seen = dict.fromkeys(dice, (face, screen.evidence())) if seems_shown(screen.text, (face,) * DICE) else {}
        if not seen:
            crash = crash or (screen.transcript if screen.transcript.broke else None)
            continue
        for slot, faces in dice.items():
            faces.setdefault(*seen[slot])
        if len(values := {seen[slot][0] for slot in dice}) == 1:
            throws.setdefault(values.pop(), throw)
    findings = [check_faces(list(dice.values()))]
    if crash:
        findings.append(Crash("A die came out at the end of its range.", crash, "Check that it cannot give 0 or 7."))
    return Sweep({face: throw for face, throw in throws.items() if face in FACES}, findings)


def _die_slots(texts: Mapping[int, str]) -> list[Slot]:
    """The places whose small number rises by one from most throws to the next."""
    rises = Counter(
        shown.slot
        for throw in range(len(FACES) - 1)
        for shown in dice_shown(texts.get(throw, ""), texts.get(throw + 1, ""))
        if abs(shown.value - FACES[throw]) <= MOST_OFF
    )
    slots = [slot for slot, count in rises.items() if count >= FEWEST_RISES]
    shapes = Counter(slot.shape for slot in slots)  # five of one shape rule out a stray number of the sheet
    return [slot for slot in slots if shapes[slot.shape] >= DICE] or slots


def can_stage_with(sweep: Sweep) -> bool:
    return len(sweep.throws) >= FEWEST_FACES
