"""The `dice` check: which face each throw gives, on the first roll and on each reroll."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.findings import Fault
from ...engine.luck import SIDES_AND_ENDS
from ...engine.shared_checks import check_faces
from ...engine.verdicts import Evidence, Verdict, failed, passed
from ...reading.slots import Slot
from .dice_reading import dice_shown, numbers_shown, seems_shown
from .games import Move, Passage
from .rules import DICE
from .table import Table

THROWS = range(SIDES_AND_ENDS)
MOST_OFF = 1  # by which a faulty die misses the face of its throw
FEWEST_RISES = 3
FEWEST_FACES = 5  # to stage games with


class Sweep(NamedTuple):
    throws: dict[int, int]  # by the face that they give every die
    verdict: Verdict


def sweep_first_roll(table: Table) -> Sweep | None:
    screens = {}
    for throw in THROWS:
        game = table.play([Move((throw + 1,) * DICE, ())])
        screens[throw] = Passage(game.transcript, (table.opening.roll_step, 0), (len(game.transcript.steps), 0))
    return read_sweep(screens)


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
    found = check_faces(list(dice.values()))
    verdict = failed(found.expected, found.hint, found.found.line) if isinstance(found, Fault) else passed()
    if crash and verdict.status == "pass":
        message = f"With a die at the end of its range, your program stopped: {crash.cause}"
        verdict = failed(message, "Check that the die cannot give 0 or 7.", Evidence(crash))
    return Sweep({face: throw for face, throw in throws.items() if face in FACES}, verdict)


def _die_slots(texts: Mapping[int, str]) -> list[Slot]:
    """The places whose small number rises by one from most throws to the next."""
    rises = Counter(
        shown.slot
        for throw in range(len(FACES) - 1)
        for shown in dice_shown(texts.get(throw, ""), texts.get(throw + 1, ""))
        if abs(shown.value - FACES[throw]) <= MOST_OFF
    )
    return [slot for slot, count in rises.items() if count >= FEWEST_RISES]


def can_stage_with(sweep: Sweep) -> bool:
    return len(sweep.throws) >= FEWEST_FACES
