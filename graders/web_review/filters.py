"""Which students a marker is working through, and whose screen comes next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass

from ..roster.desk import Glance
from ..roster.downloads.reading import slug

SHOWN = {"": "Everyone", "open": "Still open", "lost": "Lost points"}


@dataclass(frozen=True)
class Filter:
    name: str = ""
    check: str = ""
    show: str = ""

    @classmethod
    def read(cls, arguments: Mapping[str, str]) -> "Filter":
        return cls(*(arguments.get(name, "")[:200] for name in ("name", "check", "show")))

    @property
    def arguments(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}

    def lets_through(self, glance: Glance) -> bool:
        known_as = slug(f"{glance.student.label} {glance.student.email}")
        if not all(word in known_as for word in slug(self.name).split("-")):
            return False
        if self.show == "lost":
            return self.check in glance.lost if self.check else bool(glance.lost)
        return self.show != "open" or bool(self.open_causes(glance))

    def open_causes(self, glance: Glance) -> list[tuple[str, ...]]:
        return [ids for ids in glance.open_causes if not self.check or self.check in ids]


def next_open(
    glances: Sequence[Glance], wanted: Filter, rubric: Sequence[str], after: tuple[str, str], taken: Collection[str]
) -> tuple[str, str] | None:
    """The student and check that follow `after`, round the class. Those whom another marker has open come last."""
    places = {glance.student.key: place for place, glance in enumerate(glances)}
    start = (places.get(after[0], -1), rubric.index(after[1]) if after[1] in rubric else -1)

    def distance(candidate: tuple[str, str]) -> tuple[bool, bool, tuple[int, int]]:
        key, check = candidate
        place = (places[key], rubric.index(check))
        return key in taken and key != after[0], place <= start, place

    shown = filter(wanted.lets_through, glances)
    return min(
        ((one.student.key, ids[0]) for one in shown for ids in wanted.open_causes(one)), key=distance, default=None
    )


def neighbours(glances: Sequence[Glance], wanted: Filter, key: str) -> tuple[str | None, str | None]:
    keys = [one.student.key for one in glances if one.student.key == key or wanted.lets_through(one)]
    before, after = keys[: keys.index(key)], keys[keys.index(key) + 1 :]
    return before[-1] if before else None, after[0] if after else None
