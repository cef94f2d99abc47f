"""Scoring rules. Sample Student Prudence."""
from collections import Counter

BOXES = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes",
         10: "Three of a kind", 11: "Four of a kind", 12: "Full house", 13: "Small straight",
         14: "Large straight", 15: "Yahtzee", 16: "Chance"}


def points_for(code: int, dice: list) -> int:
    assert len(dice) == 5
    face, count = Counter(dice).most_common(1)[0]
    faces = set(dice)
    if code <= 6:
        return code * dice.count(code)
    return {
        10: face * count if count >= 3 else 0,
        11: face * count if count >= 4 else 0,
        12: 25 if count == 3 and len(faces) == 2 else 0,
        13: 30 if any(set(range(s, s + 4)) <= faces for s in (1, 2, 3)) else 0,
        14: 40 if len(faces) == 5 else 0,
        15: 50 if count == 5 else 0,
        16: sum(dice),
    }[code]
