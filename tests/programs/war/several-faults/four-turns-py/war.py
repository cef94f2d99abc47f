# Four turns at one key, with each result before its cards.
import random

answer = input("Shall we play War? (y/n) ")
while answer == "y":
    for _ in range(4):
        one, two = random.randint(2, 14), random.randint(2, 14)
        print("A tie." if one == two else f"Player {1 if one > two else 2} is higher.")
        print("Player 1 had", one)
        print("Player 2 had", two)
    answer = input("Another game? ")
