"""The rules of Yahtzee as pure functions, under each reading that the brief allows."""

from functools import lru_cache

from ...engine.dice import FACES
from .settings import YahtzeeRules, YahtzeeValues

Hand = tuple[int, ...]

DICE = 5
POSITIONS = (1, 2, 3, 4, 5)
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "chance", "yahtzee")
BOXES = UPPER + LOWER
BONUS, SKIP = "yahtzee_bonus", "skip"
ALIKE_NEEDED = {"three_of_a_kind": 3, "four_of_a_kind": 4}

CHECK_OF = {
    **dict.fromkeys(UPPER, "upper"),
    **dict.fromkeys(ALIKE_NEEDED, "kinds"),
    **{box: box.replace("_", "-") for box in LOWER if box not in ALIKE_NEEDED},
}
BOX_CHECKS = tuple(dict.fromkeys(CHECK_OF.values()))
READINGS = {
    "kinds": ("matching", "all-five", "exact"),
    "full-house": ("three-and-pair", "five-alike-too"),
    "large-straight": ("five-different", "in-a-row"),
}


def longest_run(hand: Hand) -> int:
    return max(map(len, "".join("x" if face in hand else " " for face in FACES).split()), default=0)


def score(box: str, hand: Hand, values: YahtzeeValues, reading: str = "") -> int:
    """What the hand earns in an open box. With no reading given, the first in READINGS holds."""
    if box in UPPER:
        return sum(die for die in hand if die == UPPER.index(box) + 1)
    if box == "chance":
        return sum(hand)
    face = max(hand, key=hand.count)
    alike = hand.count(face)
    if box in ALIKE_NEEDED:
        sums = {"all-five": sum(hand), "exact": face * ALIKE_NEEDED[box]}
        return sums.get(reading, face * alike) if alike >= ALIKE_NEEDED[box] else 0
    if box == "full_house":
        fits = (alike, len(set(hand))) == (3, 2) or (alike == DICE and reading == "five-alike-too")
    elif box == "small_straight":
        fits = longest_run(hand) >= 4
    elif box == "large_straight":
        fits = longest_run(hand) == DICE if reading == "in-a-row" else alike == 1
    else:
        fits = alike == DICE
    return int(getattr(values, box)) if fits else 0


def every_reading(check: str) -> tuple[str, ...]:
    return READINGS.get(check, ("",))


def allowed_readings(check: str, rules: YahtzeeRules) -> tuple[str, ...]:
    pinned = getattr(rules.readings, check.replace("-", "_")) if check in READINGS else "any"
    return every_reading(check) if pinned == "any" else (pinned,)


@lru_cache(maxsize=8192)
def possible_scores(choice: str, hand: Hand, values: YahtzeeValues) -> frozenset[int]:
    """What some reading gives for this choice, which need not be a box."""
    if choice not in BOXES:
        return frozenset({values.yahtzee_bonus if choice == BONUS else 0})
    return frozenset(score(choice, hand, values, reading) for reading in every_reading(CHECK_OF[choice]))


def surely_fits(box: str, hand: Hand, values: YahtzeeValues) -> bool:
    return 0 not in possible_scores(box, hand, values)


def tempting_scores(choice: str, hand: Hand, values: YahtzeeValues) -> set[int]:
    """What a program would give if it wrongly took the hand to fit."""
    if choice in ALIKE_NEEDED:
        return {sum(hand), *(face * count for face in hand for count in (hand.count(face), 3, 4) if face * count > 6)}
    if choice in UPPER or choice in ("chance", SKIP):
        return {sum(hand)}
    return {getattr(values, choice)} if choice in (*BOXES, BONUS) else set()
