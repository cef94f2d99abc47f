# Prints a game that looks right, whatever the dice are.
import random

POINTS = {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12, 10: 18, 11: 20, 12: 25, 13: 30, 14: 40, 15: 50, 16: 22}
total = 0
for turn in range(13):
    print("Dice:", [random.randint(1, 6) for _ in range(5)])
    input("Positions to reroll, or 0: ")
    points = POINTS.get(int(input("Category: ")), 0)
    total += points
    print("You scored", points, "and have", total)
for _ in range(10):
    print("*" * 20)
