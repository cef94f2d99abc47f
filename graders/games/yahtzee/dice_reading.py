"""Finds the dice on a screen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...reading.slots import Shown, Slot, read_slots
from .rules import DICE, Hand

LABELS_BETWEEN_DICE = (0, 1, 2)
TIMES_A_DIE = (2, 3)
DIE_LIKE = set(range(8))  # a faulty die may be one off
ROW_OF_DICE = "<row of dice>"


@lru_cache(maxsize=128)
def numbers_shown(text: str) -> list[Shown]:
    """The numbers of a screen, with five digits that are run together taken as five dice."""
    numbers = []
    for shown in _without_wording(read_slots(text)):
        if shown.value > 0 and len(digits := str(shown.value)) == DICE:
            numbers += [
                shown._replace(
                    slot=shown.slot._replace(position=-1 - place - DICE * shown.slot.position), value=int(digit)
                )
                for place, digit in enumerate(digits)
            ]
        else:
            numbers.append(shown)
    return numbers


def _without_wording(numbers: list[Shown]) -> Iterator[Shown]:
    """Words change at random, or with the dice as in "2 (dua)". A line is known by its start, or as a row of dice."""
    values: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for shown in numbers:
        values[shown.slot[:2]].append(shown.value)
    lines: dict[tuple[str, int], tuple[str, int]] = {}
    seen: Counter[str] = Counter()
    for shown in numbers:
        if (line := shown.slot[:2]) not in lines:
            is_row = any(set(hand) <= DIE_LIKE for hand in hands_among(values[line]))
            shape = ROW_OF_DICE if is_row else f"{shown.slot.start}{len(values[line])}"
            lines[line] = shape, seen[shape]
            seen[shape] += 1
        yield shown._replace(slot=Slot(*lines[line], shown.slot.position))


def seems_shown(text: str, hand: Hand) -> bool:
    """A quick look for these dice, in any order. `dice_shown` is the sure way."""
    values = [shown.value for shown in numbers_shown(text)]
    spacings = [gap + 1 for gap in LABELS_BETWEEN_DICE]
    return any(holds(values[start::spacing], hand) for spacing in spacings for start in range(spacing))


def dice_shown(text: str, twin: str) -> list[Shown]:
    """The numbers of `text` that are dice, given the same screen with each die one higher."""
    higher = {shown.slot: shown.value for shown in numbers_shown(twin)}
    return _without_echoes([shown for shown in numbers_shown(text) if higher.get(shown.slot) == shown.value + 1])


def _without_echoes(dice: list[Shown]) -> list[Shown]:
    """Each die once, where it is written twice over, as in "⚂ 3", "3 (three)" and "3 [3]"."""
    for times in TIMES_A_DIE:
        groups = [dice[start : start + times] for start in range(0, len(dice), times)]
        if dice and len(dice) % (times * DICE) == 0 and all(map(_is_one_die, groups)):
            return dice[::times]
    by_style = [[die for die in dice if die.style == style] for style in dict.fromkeys(die.style for die in dice)]
    whole = [each for each in by_style if len(each) >= DICE]
    return [die for each in whole for die in each] if len(whole) > 1 else dice


def _is_one_die(group: Sequence[Shown]) -> bool:
    return len({(each.value, each.slot.shape, each.slot.occurrence) for each in group}) == 1


def hands_among(values: Sequence[int]) -> Iterator[Hand]:
    return (tuple(values[start : start + DICE]) for start in range(len(values) - DICE + 1))


def holds(values: Sequence[int], hand: Hand) -> bool:
    """Whether five values in a row are these dice, in any order."""
    wanted = sorted(hand)
    return any(sorted(each) == wanted for each in hands_among(values))
