# Goes through a deck with jokers once, and counts the turns won.
import random

NAMES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Joker".split()
deck = list(range(13)) * 4 + [13, 13]
for _ in range(10):
    for place in range(53, 0, -1):
        other = random.randint(0, place)
        deck[place], deck[other] = deck[other], deck[place]

lead = 0
for one, two in zip(deck[::2], deck[1::2]):
    if input("Type 1 for a turn, or another key to quit: ") != "1":
        break
    print("Player 1 turns", NAMES[one])
    print("Player 2 turns", NAMES[two])
    if one != two:
        print(f"Player {1 if one > two else 2} takes the turn.")
        lead += 1 if one > two else -1
print(f"Player {1 if lead > 0 else 2} wins the game!")
print(("*" * 20 + "\n") * 10)
