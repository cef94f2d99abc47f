"""The usual cause of a wrong score, where the hand and the score point to one."""

from collections import Counter

from .rules import ALIKE_NEEDED, DICE, UPPER, Hand

RULE_OF = {
    "three_of_a_kind": "Three of a kind needs at least three equal dice, in any position.",
    "four_of_a_kind": "Four of a kind needs at least four equal dice, in any position.",
    "full_house": "A full house is three of one face and two of another.",
    "small_straight": "A small straight holds 1-2-3-4, 2-3-4-5 or 3-4-5-6, whatever the fifth die is.",
    "large_straight": "A large straight needs five different faces.",
    "chance": "Chance is the sum of all five dice. Check the bounds of the loop.",
    "yahtzee": "A Yahtzee needs all five dice equal. Check that each die is compared.",
}


def hint_for(box: str, hand: Hand, expected: int, shown: int | None, right_when_sorted: bool) -> str:
    groups = sorted(Counter(hand).values(), reverse=True)
    if right_when_sorted:
        return "The same dice score rightly when they come in order. Sort a copy, or count each face, before the test."
    if box in UPPER:
        face = UPPER.index(box) + 1
        if shown and shown == hand.count(face):
            return f"That is how many dice show {face}. Multiply the count by the face."
        return f"Add up the dice that show {face}, all five positions included, and no others."
    if expected and not shown:
        if box in ALIKE_NEEDED and groups[0] > ALIKE_NEEDED[box]:
            return f"More than {ALIKE_NEEDED[box]} equal dice count too: test with >=, not ==."
        if box == "small_straight" and groups[0] == 2:
            return "A repeated face must not break the run. Drop the repeats before looking for four in a row."
    elif shown and not expected:
        if box == "full_house" and groups == [DICE - 1, 1]:
            return "Four and one has two different faces too. Test for a count of 3 and a count of 2."
        if box == "small_straight" and len(groups) >= DICE - 1:
            return "Different faces are not enough: four of them must be in a row, with no gap."
    elif shown and box not in (*ALIKE_NEEDED, "chance"):
        return f"The dice were recognised, but the box is worth {expected}."
    elif shown and box in ALIKE_NEEDED:
        return "The dice were recognised, but added up wrongly. Add the matching dice, or all five."
    return RULE_OF[box]
