"""What each check was worth when a person gave points for it, so that the points keep their share."""

from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec import Struct, field

from ..assignment.loading import load_assignment
from ..assignment.model import Assignment
from ..errors import CroupierError
from ..results import Points
from .store import OutFolder


class Remembered(Struct):
    checks: dict[str, int] = field(default_factory=dict)  # the latest worth of each check that the class ever had
    out_of: dict[str, list[int]] = field(default_factory=dict)  # for the typed decisions that read alike, in order


class Worths:
    """`review` writes `out_of` in a decision. For one that was typed without it, it is remembered here."""

    def __init__(self, out: OutFolder, assignment: Assignment) -> None:
        self._out = out
        self._before = _remembered(out)
        self.now = self._before.checks | {row.id: row.points for row in assignment.rubric}
        self._typed_first = False
        with suppress(OSError):
            self._typed_first = out.overrides.stat().st_mtime_ns <= assignment.file.stat().st_mtime_ns
        self._found: dict[str, list[int]] = defaultdict(list)

    def out_of(self, student: str, check: str, points: Points, alike: int) -> int:
        """Call for each typed decision in order. `alike` is how many give this student these points on this check."""
        name = f"{student} {check} {points:g}"
        found = self._found[name]
        known = self._before.out_of.get(name, [])[-alike:]  # the later one counts, so it is the earlier that go
        found.append(known[len(found)] if len(found) < len(known) else self._at_first_sight(check, points))
        return found[-1]

    def save(self) -> None:
        remembered = Remembered(self.now, dict(self._found))
        if remembered != self._before or not self._out.worths.exists():
            self._out.write(self._out.worths, msgspec.json.encode(remembered))

    def _at_first_sight(self, check: str, points: Points) -> int:
        """Where the rubric has changed since the last run too, the one that it was typed under counts."""
        now = self.now[check]
        before = self._before.checks.get(check, now)
        was_there = self._typed_first or not self._out.worths.exists()
        return before if points <= before and (was_there or points > now) else now


def _remembered(out: OutFolder) -> Remembered:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode(out.worths.read_bytes(), type=Remembered)
    with suppress(CroupierError):  # a class of format 1 has only its copy of the assignment
        return Remembered({row.id: row.points for row in load_assignment(out.assignment_copy).rubric})
    return Remembered()
