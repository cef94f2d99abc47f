"""Fifty, with classes: a dice race to 50 points between two named players.

Author: Professor Boxcars (a fictional student)
Date: 2026-03-02
Course: CS 101, Section 1
"""
from dataclasses import dataclass
from itertools import cycle
from random import choice

FACES = range(1, 7)
RULES = """FIFTY
Roll two dice on your turn. A pair of sixes scores 25, a pair of threes sends you
back to zero, and other pairs score 5. Reach 50 to win the game."""


@dataclass
class Player:
    name: str
    points: int = 0

    def take_turn(self):
        """Roll, show the dice, and score a pair."""
        dice = choice(FACES), choice(FACES)
        print("{} throws [{}] [{}]".format(self.name, *dice))
        if dice == (3, 3):
            self.points = 0
        elif len(set(dice)) == 1:
            self.points += 25 if 6 in dice else 5


def find_winner(players):
    """Play until somebody wins or gives up."""
    for current, waiting in cycle([players, players[::-1]]):
        if input(current.name + ": press Enter to roll, or x to give up > ") == "x":
            return waiting
        current.take_turn()
        for each in players:
            print("  score of", each.name, "=", each.points)
        if current.points >= 50:
            return current


if __name__ == "__main__":
    print(RULES)
    table = [Player(input("Name of the %s player? " % seat)) for seat in ("first", "second")]
    champion = find_winner(table)
    print("The winner is", champion.name, "with a score of", champion.points)
    print("\n".join(["*" * 20] * 10))
