"""The hands to stage: for each box, dice that fit it and dice that nearly do."""

import random
from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, islice, product

from ...engine.dice import FACES
from .rules import DICE, UPPER, Hand, longest_run, surely_fits
from .settings import YahtzeeValues

FITTING_HANDS_A_BOX = 12

# Each list puts the matching dice low, in the middle and high, since programs test sorted dice by position.
THREES = "11124 12225 13336 24446 13555 25666"
FOURS = "11115 12222 33336 24444 35555 16666"
FULL_HOUSES = "11144 22266 11333 44455 22555 33666"
TWO_PAIRS = "22335 11466 24455"
NEAR_FIVES = "33334 45555 11112 56666"
LISTED = {
    "three_of_a_kind": f"{THREES} 22255 11666 33335 24444 55555 {TWO_PAIRS} 13356 12456",
    "four_of_a_kind": f"{FOURS} 44444 22255 11666 11124 13336 13555 22335 12456",
    "full_house": f"{FULL_HOUSES} 22225 13333 11124 13336 13555 {TWO_PAIRS} 13356 23456 44444",
    "large_straight": "12345 23456 12346 12356 12456 13456 11234 22345 23345 34556 34566 12245 13335 23446 12355 55555",
    "chance": "23566 11124 12456 33455 66666 11111",
    "yahtzee": f"11111 22222 33333 44444 55555 66666 {NEAR_FIVES} 26666 22255 11444 13336 23456",
}
SMALL_STRAIGHTS = "12234 23445 34556 11234 23345 34566 12344 22345 33456 12346 13456 12345 23456"
NEAR_SMALL_STRAIGHTS = "12356 12456 11223 33445 44566 12224 33333"


def scrambled(dice: Hand, salt: int = 0) -> Hand:
    """The same dice in an order that is neither rising nor falling, where there is one."""
    shuffler = random.Random(f"{sorted(dice)}{salt}")
    hand = list(dice)
    for _ in range(20):
        shuffler.shuffle(hand)
        if hand not in (sorted(hand), sorted(hand, reverse=True)):
            break
    return tuple(hand)


def trial_hands(box: str, faces: Collection[int]) -> list[Hand]:
    """The hands that put this box to the test, of those that the program's dice can show."""
    if box in UPPER:
        return _upper_hands(UPPER.index(box) + 1, faces)
    hands = _small_straight_hands() if box == "small_straight" else _parse(LISTED[box])
    usable = [scrambled(hand, index) for index, hand in enumerate(hands) if set(hand) <= set(faces)]
    if box == "yahtzee":  # the odd die in each position
        low, high = min(faces), max(faces)
        usable += [tuple(high if place == odd else low for place in range(DICE)) for odd in range(DICE)]
    return usable


def _parse(listed: str) -> list[Hand]:
    return [tuple(map(int, hand)) for hand in listed.split()]


def _small_straight_hands() -> list[Hand]:
    broken_runs = [four for four in combinations(FACES, 4) if longest_run(four) < 4]
    near = [(*four, four[index % 4]) for index, four in enumerate(broken_runs)]
    return _parse(SMALL_STRAIGHTS) + _parse(NEAR_SMALL_STRAIGHTS) + near


def _upper_hands(face: int, faces: Collection[int]) -> list[Hand]:
    # Each face starts with another count, so that no game's upper boxes come near the bonus.
    counts = [(2, 0, 3, 1, 5, 4)[(face + turn) % 6] for turn in range(6)] if face in faces else [0]
    return [hand_with(face, count, faces) for count in counts]


def hand_with(face: int, count: int, faces: Collection[int]) -> Hand:
    others = [other for other in sorted(faces) if other != face]
    rest = [others[(face + index) % len(others)] for index in range(DICE - count)]
    return scrambled((face,) * count + tuple(rest))


@cache
def fitting_hands(box: str, faces: tuple[int, ...]) -> tuple[Hand, ...]:
    """Some hands that fit under every reading, in a fixed mixed order. Five alike is kept for the Yahtzee box."""
    hands = list(combinations_with_replacement(faces, DICE))
    random.Random(box).shuffle(hands)
    fitting = (
        scrambled(hand)
        for hand in hands
        if (len(set(hand)) == 1) == (box == "yahtzee")
        and (box not in UPPER or hand.count(UPPER.index(box) + 1) == 2)
        and surely_fits(box, hand, YahtzeeValues())
    )
    return tuple(islice(fitting, FITTING_HANDS_A_BOX))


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
