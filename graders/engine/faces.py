"""What chance gives in one program: the face that each throw shows, and where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct, field

from ..reading.slots import Slot
from .feed import Throws
from .model.moves import Event
from .record import Record
from .verdicts import Evidence


class Die(NamedTuple):
    """A die, or whatever else is left to chance."""

    options: Sequence[Any]
    player: int
    position: int  # in its roll


class Faces(Struct):
    by_throw: dict[Die, dict[int, Any]] = field(default_factory=dict)
    seen_at: dict[Die, dict[Any, Evidence]] = field(default_factory=dict)  # by face, for the dice that were read
    by_sum: dict[int, int] = field(default_factory=dict)  # the throw, where one number is drawn for a whole roll
    slots: dict[Die, Slot] = field(default_factory=dict)
    surveys: list[Record] = field(default_factory=list)
    is_complete: bool = True  # every throw was tried

    def throws_for(self, player: int, event: Event) -> Throws:
        """Before a die is known, throw 0 is taken to give its first face."""
        if self.by_sum:
            return (self.by_sum.get(sum(event.values), 0),)
        throws = []
        for position, value in enumerate(event.values):
            faces = self.by_throw.get(Die(event.ask.options, player, position), {})
            known = [throw for throw, face in faces.items() if face == value]
            throws.append(min(known) if known else 0 if event.ask.kind == "secret" else event.ask.options.index(value))
        return tuple(throws)

    def usable(self, options: Sequence[Any]) -> tuple[Any, ...]:
        """The faces that every such die can show."""
        dice = [faces for die, faces in self.by_throw.items() if die.options == options]
        return tuple(face for face in options if all(face in faces.values() for faces in dice))
