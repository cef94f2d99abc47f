# scoring.py by Alex Pretend (CSCI 1100)
from collections import Counter

NAMES = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes",
         10: "Three of a Kind", 11: "Four of a Kind", 12: "Full House", 13: "Small Straight",
         14: "Large Straight", 15: "Yahtzee", 16: "Chance"}


def longest_run(dice):
    best = 0
    for start in dice:
        length = 0
        while start + length in dice:
            length += 1
        best = max(best, length)
    return best


def score(code, dice):
    """Points for a box, or None if the dice do not fit it."""
    shape = sorted(Counter(dice).values())
    if code <= 6:
        return dice.count(code) * code or None
    fits, points = {
        10: (shape[-1] >= 3, sum(dice)),
        11: (shape[-1] >= 4, sum(dice)),
        12: (shape == [2, 3], 25),
        13: (longest_run(dice) >= 4, 30),
        14: (len(shape) == 5, 40),
        15: (shape == [5], 50),
        16: (True, sum(dice)),
    }[code]
    return points if fits else None
