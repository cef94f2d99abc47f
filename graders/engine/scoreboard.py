"""Which place on a program's screens holds each number of the rules, and each game read by those places."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, field

from ..reading.numbers import follows_a_dash
from ..reading.slots import Shown, Slot
from ..reading.winner import winning_word
from .model.model import Model, Parted
from .model.moves import PLAYER, Fact, Move
from .record import Record, Scene

Context = tuple[int, bool, bool]  # who moves, whether the turn then passes, and whether the scene has several moves
Place = tuple[Context, Slot]
Values = tuple[int, ...]  # one for each fact

LEAST_FIT = 0.5
FEW = 10  # sightings, as of a number in the closing message


class Role(NamedTuple):
    fit: float
    hits: int
    fact: Fact

    @property
    def is_trusted(self) -> bool:
        return self.fit > LEAST_FIT and self.hits > FEW


class Entry(NamedTuple):
    """A scene, with its move played from the values that the program last showed."""

    scene: Scene
    move: Move
    before: Values
    after: Values  # by the rules
    shown: dict[Fact, Shown]
    agrees: bool  # all that it shows is as the rules give it


class Scoreboard(Struct):
    model: Model
    roles: dict[Place, Role] = field(default_factory=dict)
    signed: frozenset[Slot] = frozenset()  # seen with no dash before the number, so a dash there is a minus
    _entries: dict[Record, list[Entry]] = field(default_factory=dict)

    def context(self, scene: Scene) -> Context:
        return scene.mover, self.model.going_on(scene.move).passes, len(scene.moves) > 1

    def is_a_score(self, scene: Scene, shown: Shown) -> bool:
        role = self.roles.get((self.context(scene), shown.slot))
        return role is not None and not role.fact.rule  # a turn's total starts as its first roll

    def reads(self, fact: Fact) -> bool:
        return any(role.fact == fact for role in self.roles.values())

    def has_no_place(self, fact: Fact, scene: Scene) -> bool:
        """Whether it is read in other scenes, while in this one each of its slots is missing or holds another."""
        context = self.context(scene)
        places = [place for place, role in self.roles.items() if role.fact == fact]
        free = {shown.slot for shown in scene.numbers if (context, shown.slot) not in self.roles}
        return bool(places) and not any(other == context or slot in free for other, slot in places)

    def entries(self, record: Record) -> list[Entry]:
        if record not in self._entries:
            self._entries[record] = list(self._follow(record))
        return self._entries[record]

    def _read(self, scene: Scene) -> dict[Fact, Shown]:
        """Each value from its most trusted place."""
        context = self.context(scene)
        found = [(role, shown) for shown in scene.numbers if (role := self.roles.get((context, shown.slot)))]
        found = [(role, self._with_sign(scene, shown)) for role, shown in found]
        if scene.move.ends and (cue := winning_word(scene.text)):  # after it, another game may begin from nothing
            found = [(role, shown) for role, shown in found if shown.value or shown.offset < cue.start()]
        found.sort(key=lambda each: each[0][:2])
        return {role.fact: shown for role, shown in found if role.fact.owner == scene.mover or not scene.shares_text}

    def _with_sign(self, scene: Scene, shown: Shown) -> Shown:
        is_negative = shown.slot in self.signed and follows_a_dash(scene.text, shown.offset)
        return shown._replace(value=-shown.value, offset=shown.offset - 1) if is_negative else shown

    def _follow(self, record: Record) -> Iterator[Entry]:
        model, state = self.model, self.model.start
        for scene in record.scenes:
            before = model.values(state)
            if state[PLAYER] != scene.mover:
                return
            try:
                for planned in scene.moves:
                    move = model.replay(state, planned.events)
                    state = model.going_on(move).after
            except Parted:
                return
            shown = self._read(scene) if self.roles else {}
            # A game's last move may be shown as any other is, before it is settled.
            after = tuple(
                fact.of(state if fact in shown and shown[fact].value == fact.of(state) else move.after)
                for fact in model.facts
            )
            agrees = all(
                shown[fact].value == value for fact, value in zip(model.facts, after, strict=True) if fact in shown
            )
            yield Entry(scene, move, before, after, shown, agrees)
            if odd := {fact: each.value for fact, each in shown.items() if each.value != fact.of(state)}:
                state = model.with_values(state, odd)

    def agreement(self, records: list[Record]) -> tuple[int, int]:
        """How many changes it shows as the rules give them, and how many values it shows otherwise."""
        right = wrong = 0
        for record in records:
            last = dict(zip(self.model.facts, self.model.values(self.model.start), strict=True))
            for entry in self.entries(record):
                for fact, expected in zip(self.model.facts, entry.after, strict=True):
                    if shown := entry.shown.get(fact):
                        right += last[fact] != shown.value == expected
                        wrong += shown.value != expected
                        last[fact] = shown.value
        return right, wrong


def facts_in_play(model: Model) -> list[Fact]:
    return [fact for fact in model.facts if fact.when != "game ends"]
