# Name: Penny Ante (a fictional student)
# Date: 3/2/2026
# Class: CS 101, section 2
# Description: Plays Fifty, where two people roll for doubles.
import random
import sys

WINNING_SCORE = 10  # TODO: put back after testing
totals = {"Player 1": 0, "Player 2": 0}


def finish(name):
    # Announce the winner, draw the stars and stop
    print(name, "wins! Final score:", totals[name])
    count = 0
    while count < 10:
        print(20 * "*")
        count += 1
    sys.exit()


def turn(name, rival):
    if input(name + ", roll the dice? (y/n) ").startswith("n"):
        finish(rival)
    roll = [random.randint(1, 6) for _ in range(2)]
    print("Rolled:", roll)
    # Score the doubles
    if roll == [6, 6]:
        totals[name] += 25
    elif roll == [3, 3]:
        totals[name] = 0
    elif roll[0] == roll[1]:
        totals[name] += 5
    print("Player 1 score:", totals["Player 1"], "| Player 2 score:", totals["Player 2"])
    if totals[name] >= WINNING_SCORE:
        finish(name)


print("How to play: roll two dice and hope for doubles. The first to 50 points wins.")
print("Two sixes give 25 points, two threes reset you to 0, and other doubles give 5.")
while True:
    turn("Player 1", "Player 2")
    turn("Player 2", "Player 1")
