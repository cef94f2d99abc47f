"""Learns where a program shows its dice, and which face each throw gives."""

from collections import defaultdict
from dataclasses import dataclass, field

from ...engine.dice import FACES
from ...engine.luck import SIDES_AND_ENDS
from ...engine.verdicts import Evidence
from ...reading.slots import Shown, Slot
from ...terminal.transcript import Request
from .feed import Throws, dice_in
from .game import Game, Scene
from .rules import SEATS, Roll, Seat
from .sorted_dice import faces_of_sorted_dice
from .table import Table

Die = tuple[Seat, int]  # whose, and the first or the second

# Each throw meets two others, so that a sum or a maximum does not pass for a die. Those that may crash come last.
SURVEY = sorted(
    [(throw, (throw + gap) % 6) for gap in (2, 3) for throw in range(6)], key=lambda pair: 0 in pair or 5 in pair
) + [pair for far in range(6, SIDES_AND_ENDS) for pair in ((far, 3), (3, far))]
SCATTERED = [pair for throw in range(SIDES_AND_ENDS, 38) for pair in ((throw, 3), (3, throw))]
FEWEST_VALUES = 3
LEAST_SHARE_OF_SCENES = 0.7


@dataclass
class DiceReading:
    survey: Game  # plain rolls, each one made by both seats
    slots: dict[Die, Slot] = field(default_factory=dict)
    faces: dict[Die, dict[int, int]] = field(default_factory=dict)  # by throw
    seen_at: dict[Die, dict[int, Evidence]] = field(default_factory=dict)  # by face, for the dice that it shows
    requests: list[Request] = field(default_factory=list)  # of the first and the second die
    is_complete: bool = True  # every throw was tried
    are_sorted: bool = False  # they have no slots, and yet their faces were seen

    @property
    def usable_faces(self) -> list[int]:
        """The faces that every die can show."""
        return [face for face in FACES if all(face in faces.values() for faces in self.faces.values())]

    def throws_for(self, seat: Seat, roll: Roll) -> Throws:
        first, second = (
            min(throw for throw, face in self.faces[seat, die].items() if face == roll[die]) for die in (0, 1)
        )
        return first, second

    def are_out_of_hand(self) -> bool:
        """Whether two dice are on the screen that follow none of the throws, as when one list is shuffled again."""
        if self.slots or self.are_sorted:
            return False
        scenes = [scene for scene in self.survey.scenes if max(scene.throws) < len(FACES)]
        values: defaultdict[Slot, set[int]] = defaultdict(set)
        as_thrown = 0
        for scene in scenes:
            for shown in scene.numbers:
                values[shown.slot].add(shown.value)
            thrown = {self.faces[scene.seat, die].get(scene.throws[die]) for die in (0, 1)}
            as_thrown += thrown <= {shown.value for shown in scene.numbers}
        dice = [slot for slot, seen in values.items() if len(seen) >= FEWEST_VALUES and seen <= set(FACES)]
        return len(dice) > 1 and as_thrown < LEAST_SHARE_OF_SCENES * len(scenes)

    def is_shown_after_input(self) -> bool:
        """Whether it draws a roll, waits, and only then shows it."""
        game, scene = self.survey, self.survey.scenes[2]
        places = [each.offset for each in scene.numbers if each.slot in self.slots.values()]
        return bool(places) and game.step_at(scene.start + min(places)) > game.step_at(scene.start)


def read_dice(table: Table) -> DiceReading | None:
    survey = _survey(table, SURVEY)
    if len(survey.scenes) < 4:
        return None
    requests = [draw.request for draw in survey.transcript.draws for _ in range(dice_in(draw.request))]
    six_sided = [request for request in requests if request.size == 6]
    is_uniform = table.pacing.stride == 2 or not six_sided
    reading = DiceReading(survey, requests=requests[table.pacing.skip :][:2] if is_uniform else six_sided[:1] * 2)
    surveys = [survey]
    # Where plain rolls score, a game ends before the survey does.
    while surveys[-1].fate == "over" and (left := SURVEY[sum(len(each.scenes) // 2 or 1 for each in surveys) :]):
        surveys.append(_survey(table, left))
    reading.is_complete = surveys[-1].fate in ("goes on", "over")
    for seat in SEATS:
        for die in (0, 1):
            slot = _slot_of_die([scene for game in surveys for scene in game.scenes[seat::2]], die)
            if slot:
                reading.slots[seat, die] = slot
                reading.faces[seat, die], reading.seen_at[seat, die] = {}, {}
            else:
                reading.faces[seat, die] = _assumed_faces(reading.requests[die % len(reading.requests)])
    for seat in () if reading.slots else SEATS:
        if faces := faces_of_sorted_dice([scene for game in surveys for scene in game.scenes[seat::2]]):
            reading.faces[seat, 0], reading.faces[seat, 1] = faces
            reading.are_sorted = True
    for game in surveys:
        _note_faces(reading, game)
    # An unusual formula may need other throws to show a face. A range of a few numbers has been tried in full.
    if len(reading.usable_faces) < len(FACES) and any(map(is_scaled, reading.requests)):
        for start in range(0, len(SCATTERED), 12):
            _note_faces(reading, _survey(table, SCATTERED[start : start + 12]))
    return reading


def is_scaled(request: Request) -> bool:
    return request.kind == "unit" or request.size > SIDES_AND_ENDS


def _survey(table: Table, pairs: list[Throws]) -> Game:
    game = table.play([pair for pair in pairs for _ in SEATS])
    for index, scene in enumerate(game.scenes):
        scene.seat = index % 2
    return game


def _slot_of_die(scenes: list[Scene], die: int) -> Slot | None:
    """The place whose number follows this die's throw and nothing else."""
    pairs: defaultdict[Slot, list[tuple[int, int]]] = defaultdict(list)
    for scene in scenes:
        for shown in scene.numbers:
            pairs[shown.slot].append((scene.throws[die], shown.value))
    following = [
        slot
        for slot, seen in pairs.items()
        if len(seen) >= LEAST_SHARE_OF_SCENES * len(scenes)
        and len(set(seen)) == len(dict(seen)) < len(seen)
        and len(set(dict(seen).values())) >= FEWEST_VALUES
    ]
    return max(following, key=lambda slot: sum(value == throw + 1 for throw, value in pairs[slot]), default=None)


def _note_faces(reading: DiceReading, game: Game) -> None:
    for scene in game.scenes:
        by_slot: dict[Slot, Shown] = {shown.slot: shown for shown in scene.numbers}
        for die in (0, 1):
            slot = reading.slots.get((scene.seat, die))
            if slot and (shown := by_slot.get(slot) or _reworded_die(scene, die)):
                reading.faces[scene.seat, die].setdefault(scene.throws[die], shown.value)
                reading.seen_at[scene.seat, die].setdefault(shown.value, game.evidence(scene, shown.offset))


def _reworded_die(scene: Scene, die: int) -> Shown | None:
    """A face may change the words of its line, or where it wraps. Then only the usual face of its throw is believed."""
    usual = FACES[scene.throws[die]] if scene.throws[die] < len(FACES) else None
    return next((shown for shown in scene.numbers if shown.value == usual), None)


def _assumed_faces(request: Request) -> dict[int, int]:
    """For a die that is not shown in a place of its own: what the range that it asked for suggests."""
    if is_scaled(request):
        return {throw: throw + 1 for throw in range(6)}
    first = request.low or int(request.size <= len(FACES))
    return {throw: first + throw for throw in range(request.size)}
