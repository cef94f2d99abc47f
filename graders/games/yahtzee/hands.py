"""The hands to stage: for each box, dice that fit it and dice that nearly do."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import product

from .rules import DICE, UPPER, Hand, surely_fits
from .settings import YahtzeeValues

LESSON_HANDS = 4  # of a box's trial hands, the first go into the games from which the score is learnt

# Programs test sorted dice by position, or each face in a clause of its own. So the matching dice come low, in the
# middle and high, on every face, and a straight has its spare die in each place.
LISTED = {
    "three_of_a_kind": "16333 36663 44452 12552 12252 55153 11631 44644 33533 31413 44656 65223 52614 55555",
    "four_of_a_kind": "44244 55535 13353 66646 21222 32333 11511 21121 16616 21226 51553 25235 14562 44444",
    "full_house": "61161 45425 32323 66116 45252 56555 13112 55514 31431 33516 34265 44444",
    "small_straight": "32156 14532 56433 42312 45324 42335 21443 52243 43556 32416 65643 46531 34265 "
    "41132 46323 51343 52641 46465",
    "large_straight": "23154 34265 13546 34656 51632 31462 45162 45324 41132 34465 13353 55555",
    "chance": "23566 41211 52614 35453",
    "yahtzee": "44246 66666 11111 11116 44444 55525 61111 62666 25522 23233",
}


@cache
def trial_hands(box: str, faces: tuple[int, ...]) -> tuple[Hand, ...]:
    """The hands that put this box to the test, of those that the program's dice can show."""
    if box in UPPER:
        face = UPPER.index(box) + 1
        # Each face starts with another count, so that no game's upper boxes come near the bonus.
        counts = [(2, 0, 3, 4 if face % 2 else 1)[(face + turn) % 4] for turn in range(4)] + [DICE] * (face == 4)
        return tuple(hand_with(face, count, faces) for count in (counts if face in faces else [0]))
    hands = (tuple(map(int, hand)) for hand in LISTED[box].split())
    return tuple(hand for hand in hands if set(hand) <= set(faces))


def hand_with(face: int, count: int, faces: Collection[int]) -> Hand:
    """Between them, the hands with two and with three have this face in each position, and every other face."""
    others = [other for other in sorted(faces) if other != face]
    row = [others[(face + place) % len(others)] for place in range(DICE)]
    start = DICE - count if count % 2 else 0
    row[start : start + count] = [face] * count
    return tuple(row[(face + 2 * place) % DICE] for place in range(DICE))


@cache
def fitting_hands(box: str, faces: tuple[int, ...]) -> tuple[Hand, ...]:
    """Hands that fit under every reading. Five alike is kept for the Yahtzee box."""
    hands = [hand_with(UPPER.index(box) + 1, 2, faces)] if box in UPPER else trial_hands(box, faces)
    plain = (hand for hand in hands if (len(set(hand)) == 1) == (box == "yahtzee") and set(hand) <= set(faces))
    return tuple(hand for hand in plain if surely_fits(box, hand, YahtzeeValues()))


def spare_hand(box: str, faces: tuple[int, ...], seat: int) -> Hand:
    """Dice that add as little as they can to a total. The first player gets a point more, so that there is no tie."""
    low, next_up = faces[:2]
    return misfit_hand(box, faces) or (low, next_up, low, low, low if seat else next_up)


def misfit_hand(box: str, faces: tuple[int, ...]) -> Hand | None:
    if box in UPPER:
        return hand_with(UPPER.index(box) + 1, 0, faces)
    low, middle, high = faces[0], faces[1], faces[-1]
    return None if box == "chance" else (high, low, middle, high, low)


def upper_counts(target: int, faces: tuple[int, ...], turns: int) -> dict[str, int] | None:
    """How many dice to put in each upper box for them to add up to `target`, in at most so many turns."""
    scored = faces[-turns:]
    for counts in _counts_by_plainness(len(scored)):
        if sum(face * count for face, count in zip(scored, counts, strict=True)) == target:
            return {UPPER[face - 1]: count for face, count in zip(scored, counts, strict=True)}
    return None


def _counts_by_plainness(boxes: int) -> Iterator[tuple[int, ...]]:
    yield from product((3, 2, 4, 1), repeat=boxes)
    yield from product((5, 4, 3, 2, 1), repeat=boxes)
