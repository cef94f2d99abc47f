"""Which students a marker is working through, and whose screen comes next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass

from ..roster.desk import Overview
from ..roster.names import slug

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

    def lets_through(self, overview: Overview) -> bool:
        known_as = slug(f"{overview.student.label} {overview.student.email}")
        if not all(word in known_as for word in slug(self.name).split("-")):
            return False
        if self.show == "lost":
            return self.check in overview.lost if self.check else bool(overview.lost)
        return self.show != "open" or bool(self.open_causes(overview))

    def open_causes(self, overview: Overview) -> list[tuple[str, ...]]:
        return [ids for ids in overview.open_causes if not self.check or self.check in ids]


def next_open(
    overviews: Sequence[Overview], wanted: Filter, rubric: Sequence[str], after: tuple[str, str], taken: Collection[str]
) -> tuple[str, str] | None:
    """The student and check that follow `after`, round the class. Those whom another marker has open come last."""
    places = {overview.student.key: place for place, overview in enumerate(overviews)}
    start = (places.get(after[0], -1), rubric.index(after[1]) if after[1] in rubric else -1)

    def distance(candidate: tuple[str, str]) -> tuple[bool, bool, tuple[int, int]]:
        key, check = candidate
        place = (places[key], rubric.index(check))
        return key in taken and key != after[0], place <= start, place

    shown = filter(wanted.lets_through, overviews)
    return min(
        ((one.student.key, ids[0]) for one in shown for ids in wanted.open_causes(one)), key=distance, default=None
    )


def neighbours(overviews: Sequence[Overview], wanted: Filter, key: str) -> tuple[str | None, str | None]:
    keys = [one.student.key for one in overviews if one.student.key == key or wanted.lets_through(one)]
    before, after = keys[: keys.index(key)], keys[keys.index(key) + 1 :]
    return before[-1] if before else None, after[0] if after else None
