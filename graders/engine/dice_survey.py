"""Learns where a program shows its dice, and which face each throw gives."""

from collections import defaultdict
from collections.abc import Sequence

from ..reading.slots import Slot
from ..terminal.transcript import Request
from .dealer import Dealer
from .faces import Die, Faces
from .feed import Throws, dice_in
from .model.model import Parted
from .model.moves import Ask, Event, Move, Script
from .model.plans import Plan
from .record import Record, Scene
from .unplaced_dice import faces_from_sums, faces_of_sorted_dice

FEWEST_VALUES = 3
LEAST_SHARE_OF_SCENES = 0.7
SCATTERED_THROWS = 30

Sighting = tuple[Record, Scene]


def survey_dice(dealer: Dealer, plan: Plan, faces: Faces, ask: Ask) -> None:
    """Each player's dice in turn, since the way to player 2's may need a face of player 1's."""
    survey = _Survey(dealer, plan, faces, ask)
    sides = len(ask.options)
    # Each throw meets two others, so that a sum or a maximum does not pass for a die. Those that may crash come last.
    rolls = [tuple((throw + gap * die) % sides for die in range(ask.dice)) for gap in (2, 3) for throw in range(sides)]
    rolls = sorted(dict.fromkeys(rolls), key=lambda roll: 0 in roll or sides - 1 in roll)
    survey.learn(rolls + survey.with_one_die(range(sides, sides + 2)))
    # An unusual formula may need other throws to show a face. A range of a few numbers has been tried in full.
    if (
        len(faces.usable(ask.options)) < sides
        and faces.slots
        and any(is_scaled(each, sides) for each in survey.requests)
    ):
        survey.learn(survey.with_one_die(range(sides + 2, sides + 2 + SCATTERED_THROWS)), is_first=False)


def is_scaled(request: Request, sides: int) -> bool:
    return request.kind == "unit" or request.size > sides + 2


class _Survey:
    def __init__(self, dealer: Dealer, plan: Plan, faces: Faces, ask: Ask) -> None:
        self.dealer, self.plan, self.faces, self.ask = dealer, plan, faces, ask
        self.sides = len(ask.options)
        self.leads: dict[int, Script] = {}  # for each player, the shortest game that ends with such a roll
        for script in plan.singles:
            if any(event.ask == ask for event in script[-1].events):
                self.leads.setdefault(script[-1].mover, script)

    def with_one_die(self, throws: range) -> list[Throws]:
        others = [(3 + 2 * die) % self.sides for die in range(self.ask.dice - 1)]
        return [(*others[:die], throw, *others[die:]) for throw in throws for die in range(self.ask.dice)]

    @property
    def requests(self) -> list[Request]:
        """For each die of the first roll."""
        pacing, draws = self.dealer.pacing, self.faces.surveys[0].transcript.draws
        requests = [draw.request for draw in draws if draw.request.size not in pacing.other_sizes]
        requests = [request for request in requests for _ in range(dice_in(request))]
        sound = [request for request in requests if request.size == self.sides]
        own = requests[pacing.skip :] if pacing.stride == 0 or not sound else sound[:1]
        return ((own or requests) * self.ask.dice)[: self.ask.dice]

    def learn(self, rolls: list[Throws], is_first: bool = True) -> None:
        shared = self._in_one_game(rolls)
        for player in sorted(self.leads):
            seen = [each for each in shared if each[1].mover == player] if shared else self._one_by_one(player, rolls)
            if not seen:
                continue
            if is_first:
                self._find_places(player, [scene for _, scene in seen])
            self._note_faces(player, seen)

    def _move(self, script: Script, like: Move, roll: Throws) -> Move:
        values = tuple(self.ask.options[throw % self.sides] for throw in roll)
        events = tuple(Event(self.ask, values) if event.ask == self.ask else event for event in like.events)
        return self.plan.model.replay(self.plan.state_after(script), events)

    def _in_one_game(self, rolls: list[Throws]) -> list[Sighting]:
        """Where those rolls change nothing but whose turn it is, each player makes each of them in one game."""
        like, players = self.leads[min(self.leads)][-1], self.plan.model.players

        def game(throws: list[Throws]) -> Script:
            script: Script = []
            for roll in throws:
                script.append(self._move(script, like, self._plain(roll)))
            return script

        try:
            if any(move.after[1:] != move.before[1:] or not move.passes for move in game(rolls)):
                return []
        except Parted:
            return []
        seen: list[Sighting] = []
        while rolls:  # where such rolls score after all, a game ends before the survey does
            throws = [roll for roll in rolls for _ in range(players)]
            record = self.dealer.play(game(throws), throws)
            self.faces.surveys.append(record)
            seen += [(record, scene) for scene in record.scenes]
            rolls = rolls[max(len(record.scenes) // players, 1) :]
            if not record.scenes or (record.fate == "stalled" and rolls):
                self.faces.is_complete = False
                break
        return seen

    def _plain(self, roll: Throws) -> Throws:
        """A throw beyond the sides has no face yet, so the model takes it for one unlike the others."""
        spare = next(throw for throw in (*range(self.sides), 0) if throw not in roll or len(roll) >= self.sides)
        return tuple(throw if throw < self.sides else spare for throw in roll)

    def _one_by_one(self, player: int, rolls: list[Throws]) -> list[Sighting]:
        *lead, like = self.leads[player]
        seen = []
        for roll in rolls:
            try:
                record = self.dealer.play([*lead, self._move(lead, like, roll)], [roll])
            except Parted:
                continue
            self.faces.surveys.append(record)
            if len(record.played) > len(lead):
                seen.append((record, record.scenes[-1]))
            elif not seen:
                break
        self.faces.is_complete &= len(seen) in (0, len(rolls))
        return seen

    def _find_places(self, player: int, scenes: list[Scene]) -> None:
        dice = [Die(self.ask.options, player, position) for position in range(self.ask.dice)]
        slots = [_slot_of_die(scenes, die.position) for die in dice]
        together = (
            None if any(slots) else faces_of_sorted_dice(scenes, self.sides) or faces_from_sums(scenes, self.sides)
        )
        for die, slot, request in zip(dice, slots, self.requests, strict=True):
            if slot:
                self.faces.slots[die], self.faces.by_throw[die], self.faces.seen_at[die] = slot, {}, {}
            elif together:
                self.faces.by_throw[die], self.faces.seen_at[die] = together[die.position], {}
            else:
                read = self.faces.by_throw.get(die._replace(player=0))
                self.faces.by_throw[die] = dict(read or _assumed_faces(request, self.sides))

    def _note_faces(self, player: int, seen: list[Sighting]) -> None:
        for position in range(self.ask.dice):
            if (die := Die(self.ask.options, player, position)) not in self.faces.seen_at:
                continue
            faces, places, slot = self.faces.by_throw[die], self.faces.seen_at[die], self.faces.slots.get(die)
            unread = []
            for record, scene in seen:
                throw = scene.throws[position]
                if shown := next((each for each in scene.numbers if each.slot == slot), None):
                    faces.setdefault(throw, shown.value)
                    places.setdefault(shown.value, record.evidence(scene, shown.offset))
                elif slot is None and throw in faces:
                    places.setdefault(faces[throw], record.evidence(scene))
                elif scene in record.whole_scenes:
                    unread.append((record, scene))
            for record, scene in unread if slot else ():
                if (throw := scene.throws[position]) not in faces:
                    face = self._reworded_face(scene, position, faces, [scene for _, scene in unread])
                    if face is not None:
                        faces[throw] = face
                        places.setdefault(face, record.evidence(scene))

    def _reworded_face(self, scene: Scene, position: int, faces: dict[int, int], unread: list[Scene]) -> int | None:
        """A face may have words of its own. Then it is the one that the other throws leave for it."""
        alike = [each.throws[position] for each in unread if each.text == scene.text]
        throw = min(alike) if self.ask.dice == 1 else scene.throws[position]
        gaps = [face - other for other, face in faces.items() if other < self.sides]
        if throw >= self.sides or not gaps:
            return None
        face = throw + max(set(gaps), key=gaps.count)
        return face if self.ask.dice == 1 or any(shown.value == face for shown in scene.numbers) else None


def _slot_of_die(scenes: Sequence[Scene], die: int) -> Slot | None:
    """The place whose number follows this die's throw and nothing else."""
    pairs: defaultdict[Slot, list[tuple[int, int]]] = defaultdict(list)
    for scene in scenes:
        for shown in scene.numbers:
            pairs[shown.slot].append((scene.throws[die], shown.value))
    is_alone = len(scenes[0].throws) == 1
    following = [
        slot
        for slot, seen in pairs.items()
        if len(seen) >= (LEAST_SHARE_OF_SCENES - 0.2 * is_alone) * len(scenes)
        and len(set(seen)) == len(dict(seen)) < len(seen) + is_alone
        and len(set(dict(seen).values())) >= FEWEST_VALUES
    ]
    return max(following, key=lambda slot: sum(value == throw + 1 for throw, value in pairs[slot]), default=None)


def _assumed_faces(request: Request, sides: int) -> dict[int, int]:
    """For a die that is not shown in a place of its own: what the range that it asked for suggests."""
    if is_scaled(request, sides):
        return {throw: throw + 1 for throw in range(sides)}
    first = request.low or int(request.size <= sides)
    return {throw: first + throw for throw in range(request.size)}
