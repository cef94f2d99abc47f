"""Learns the faces of dice that have no place of their own, since they are sorted or only their sum is shown."""

from itertools import combinations, product

from .feed import Throws
from .record import Scene

FaceByThrow = dict[int, int]
Place = tuple[str, int]
FEWEST_FACES = 4
MOST_PLACES = 12


def faces_of_sorted_dice(scenes: list[Scene], sides: int) -> list[FaceByThrow] | None:
    """Each of two dice's faces, if two numbers of every scene can be explained by them."""
    screens = [(scene.throws, _by_line_start(scene)) for scene in scenes if max(scene.throws) < sides]
    for pair in combinations(_varying(screens), 2) if len(scenes[0].throws) == 2 else ():
        rolls = [(throws, sorted(values[place] for place in pair)) for throws, values in screens]
        if faces := _faces_that_explain(rolls, sides):
            return faces
    return None


def faces_from_sums(scenes: list[Scene], sides: int) -> list[FaceByThrow] | None:
    """Two dice's faces, if one number of every scene is their sum. A sum cannot tell which die is the odd one."""
    if len(scenes[0].throws) != 2:
        return None
    screens = [(scene.throws, _by_line_start(scene)) for scene in scenes if scene.numbers]
    by_place = [[(throws, values[place]) for throws, values in screens] for place in _varying(screens)]
    # Each sum may have a sentence of its own, in which it comes first or last.
    by_place += [[(scene.throws, scene.numbers[end].value) for scene in scenes if scene.numbers] for end in (0, -1)]
    for sums in filter(None, by_place):
        faces: list[FaceByThrow] = [{sums[0][0][0]: 0}, {}]
        for _, (throws, total), die in product(range(sides), sums, (0, 1)):
            if throws[1 - die] in faces[1 - die]:
                faces[die].setdefault(throws[die], total - faces[1 - die][throws[1 - die]])
        adds_up = all(faces[0].get(one, -99) + faces[1].get(other, -99) == total for (one, other), total in sums)
        if adds_up and all(
            FEWEST_FACES <= len(set(each.values())) > max(each.values()) - min(each.values()) - 2 for each in faces
        ):
            shift = (min(faces[1].values()) - min(faces[0].values()) + 1) // 2
            return [
                {throw: face + sign * shift for throw, face in each.items()}
                for sign, each in zip((1, -1), faces, strict=True)
            ]
    return None


def _varying(screens: list[tuple[Throws, dict[Place, int]]]) -> list[Place]:
    always = [place for place in screens[0][1] if all(place in values for _, values in screens)] if screens else []
    return [place for place in always if len({values[place] for _, values in screens}) > 2][:MOST_PLACES]


def _by_line_start(scene: Scene) -> dict[Place, int]:
    """The first number in each place, whatever remark ends its line."""
    values: dict[Place, int] = {}
    for each in scene.numbers:
        values.setdefault((each.slot.start, each.slot.position), each.value)
    return values


def _faces_that_explain(rolls: list[tuple[Throws, list[int]]], sides: int) -> list[FaceByThrow] | None:
    """A throw's face is the one that comes up whichever throw it meets, or the one that the other die leaves."""
    faces: list[FaceByThrow] = [{}, {}]
    for die, throw in product((0, 1), range(sides)):
        met = [set(shown) for throws, shown in rolls if throws[die] == throw]
        if met and len(common := set.intersection(*met)) == 1:
            faces[die][throw] = common.pop()
    for (throws, shown), die in product(rolls, (0, 1)):
        if (other := faces[1 - die].get(throws[1 - die])) is not None:
            faces[die].setdefault(throws[die], sum(shown) - other)
    if any(len(each) < sides or len(set(each.values())) < FEWEST_FACES for each in faces):
        return None
    explains = all(sorted(faces[die][throws[die]] for die in (0, 1)) == shown for throws, shown in rolls)
    return faces if explains else None
