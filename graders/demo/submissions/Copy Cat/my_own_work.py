# Name: Copy Cat (a fictional student)
# Date: 4 March 2026
# Class: CS 101, section 2
# Description: My very own dice game for two, played up to 50 points.
import random

GOAL = 50


def explain():
    print("This is my Fifty game. Take turns to roll two dice. Only doubles score.")
    print("Double 6 is worth 25 points, double 3 wipes your total, and any other double is worth 5.")
    print("The first player to reach 50 wins. If you quit, you lose.")


def new_total(total, left, right):
    # work out the points
    if left != right:
        return total
    if left == 3:
        return 0
    if left == 6:
        return total + 25
    return total + 5


def keeps_going(player):
    # get a key
    while True:
        reply = input(f"Player {player + 1}, type r to roll or q to quit: ").strip().lower()
        if reply in ("r", "q"):
            return reply == "r"


def play():
    totals = [0, 0]
    player = 0
    while keeps_going(player):
        left = random.randint(1, 6)
        right = random.randint(1, 6)
        totals[player] = new_total(totals[player], left, right)
        print(f"The dice show {left} and {right}.")
        print(f"Player 1: {totals[0]}   Player 2: {totals[1]}")
        if totals[player] >= GOAL:
            return player, totals[player]
        player = 1 - player
    # somebody gave up
    return 1 - player, totals[1 - player]


explain()
winner, best = play()
print(f"Player {winner + 1} is the champion with {best} points!")
for row in range(10):
    print("*" * 20)
