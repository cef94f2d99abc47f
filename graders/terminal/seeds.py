"""A run's seedings. The program can write to the shim's pipe too, and must gain nothing by it."""

from collections import Counter

from .transcript import Seeding

KINDS = ("value", "again", "fresh", "window")
MOST_OF_A_KIND = 1000
LONGEST_SEED = 100


class SeedLog:
    def __init__(self, seedings: list[Seeding]) -> None:
        self._seedings = seedings
        self._counts: Counter[str] = Counter()
        self._firsts: set[Seeding] = set()

    def note(self, word: str, rest: str, draws_before: int) -> None:
        how, _, value = rest[:LONGEST_SEED].partition(" ")
        if word == "first":
            self._settle_first(Seeding(how, value, 0))
        elif how in KINDS and self._counts[how] < MOST_OF_A_KIND and (draws_before or not self._firsts):
            self._counts[how] += 1
            self._seedings.append(Seeding(how, value, draws_before))

    def _settle_first(self, first: Seeding) -> None:
        """The shim says it once. So of two that differ one is forged, and then neither counts."""
        if len(self._firsts) > 1:
            return
        self._firsts.add(first)
        early = sum(not each.draws_before for each in self._seedings)
        if len(self._firsts) > 1 or first.how not in KINDS:
            del self._seedings[:early]
        elif first not in self._seedings[early - 1 : early]:
            self._seedings.insert(early, first)
