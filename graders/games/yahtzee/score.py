"""What a program showed for one turn, and whether that agrees with the rules."""

from dataclasses import dataclass, field

from ...engine.dice import FACES
from ...engine.findings import Absent, Fault, Seen
from ...engine.verdicts import Evidence
from .menus import box_named
from .record import Passage
from .score_places import Lines, offsets_in


@dataclass
class Score:
    passage: Passage  # that holds `fresh`
    points: int | None = None  # this and `gain` leave out an upper bonus that came with the turn
    points_seen: Seen[int] | None = None
    points_are_sure: bool = False  # they stand in the very line that always gives them
    gain: int | None = None  # of the total
    total: Seen[int] | None = None
    fresh: Lines | None = None  # the numbers that are new on the screen, for points that have no one place
    tempting: set[int] = field(default_factory=set)  # what dice that do not fit might wrongly get
    box: str = ""

    @property
    def is_read(self) -> bool:
        return self.gain is not None or self.points is not None or self.fresh is not None

    @property
    def fresh_values(self) -> set[int]:
        return {value for _, value in self.fresh or ()}

    def fresh_for(self, *boxes: str) -> list[tuple[str, int]]:
        """The new numbers by the name of one of these boxes; "" is for those that stand by none."""
        return [line for line in self.fresh or () if box_named(line[0]) in boxes]

    @property
    def _unearned(self) -> list[tuple[str, int]]:
        """A number by another box's name says nothing against this one."""
        return [line for line in self.fresh_for(self.box, "") if line[1] in self.tempting]

    @property
    def given(self) -> int | None:
        """A turn that scores 0 often has other words, and then another number may stand where the points do."""
        return self.points if self.gain is None else self.gain

    @property
    def worth(self) -> int | None:
        if self.given is not None:
            return self.given
        zero = 0 if any(not value for _, value in self.fresh_for(self.box)) else None
        return min((value for _, value in self._unearned), default=zero)

    @property
    def line(self) -> Evidence:
        seen = self.points_seen or self.total
        return seen.line if seen else self.passage.evidence()

    def agrees(self, value: int) -> bool:
        if value in (self.gain, self.points):
            return True
        if self.points_are_sure or not self.is_read:
            return False
        if value:  # a sheet may hold the points although its total leaves them out
            return value in self.fresh_values and (self.gain is None or (self.gain == 0 and self.points is None))
        return self.gain is None and self.points not in self.tempting and not self._unearned

    def is_miscounted(self, value: int) -> bool:
        """Whether the points are right and the total is not."""
        is_no_accident = value == self.points or value > max(FACES)  # a small number may be a die or a code
        return self.agrees(value) and is_no_accident and self.gain not in (None, value)

    def fault(self, story: str, points: int, hint: str) -> Fault:
        """That these points were due, with the number on the screen that says otherwise."""
        expected = f"{story} Expected {points} points"
        if self.total and self.gain is not None and (not self.points_are_sure or self.points != self.gain):
            due = self.total.value - self.gain + points
            return Fault(expected + f", for a total of {due}" * (due != points), self.total, hint)
        if self.points_seen:
            return Fault(expected, self.points_seen, hint)
        for line, offset in offsets_in(self.passage.text).items():
            if line in self.fresh_for(self.box, "") and line[1] == self.worth:
                return Fault(expected, Seen(line[1], self.passage.evidence(offset)), hint)
        return Fault(f"{expected}, which were not shown.", Absent(self.line), hint)
