"""Learns the faces of two dice that are shown in order of size, so that neither has a place of its own."""

from itertools import combinations, product

from ...engine.dice import FACES
from .feed import Throws
from .game import Scene

Faces = dict[int, int]  # by throw
FEWEST_FACES = 4
MOST_PLACES = 12


def faces_of_sorted_dice(scenes: list[Scene]) -> list[Faces] | None:
    """Each die's faces, if two numbers of every scene can be explained by them."""
    screens = [(scene.throws, _by_line_start(scene)) for scene in scenes if max(scene.throws) < len(FACES)]
    always = [place for place in screens[0][1] if all(place in values for _, values in screens)] if screens else []
    varying = [place for place in always if len({values[place] for _, values in screens}) > 2]
    for pair in combinations(varying[:MOST_PLACES], 2):
        rolls = [(throws, sorted(values[place] for place in pair)) for throws, values in screens]
        if faces := _faces_that_explain(rolls):
            return faces
    return None


def _by_line_start(scene: Scene) -> dict[tuple[str, int], int]:
    """The first number in each place, whatever remark ends its line."""
    values: dict[tuple[str, int], int] = {}
    for each in scene.numbers:
        values.setdefault((each.slot.start, each.slot.position), each.value)
    return values


def _faces_that_explain(rolls: list[tuple[Throws, list[int]]]) -> list[Faces] | None:
    """A throw's face is the one that comes up whichever throw it meets, or the one that the other die leaves."""
    faces: list[Faces] = [{}, {}]
    for die, throw in product((0, 1), range(len(FACES))):
        met = [set(shown) for throws, shown in rolls if throws[die] == throw]
        if met and len(common := set.intersection(*met)) == 1:
            faces[die][throw] = common.pop()
    for (throws, shown), die in product(rolls, (0, 1)):
        if (other := faces[1 - die].get(throws[1 - die])) is not None:
            faces[die].setdefault(throws[die], sum(shown) - other)
    if any(len(each) < len(FACES) or len(set(each.values())) < FEWEST_FACES for each in faces):
        return None
    explains = all(sorted(faces[die][throws[die]] for die in (0, 1)) == shown for throws, shown in rolls)
    return faces if explains else None
