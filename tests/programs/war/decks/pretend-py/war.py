# Prints what looks like War, but the cards decide nothing.
import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
one = 26
for turn in range(40):
    if input("Type 1 to play, or any other key to quit: ") != "1":
        break
    print(f"Player 1 plays {random.choice(RANKS)}, Player 2 plays {random.choice(RANKS)}")
    winner = random.choice([1, 2])
    one += 1 if winner == 1 else -1
    print(f"Player {winner} takes the cards")
    print(f"Player 1 has {one} cards, Player 2 has {52 - one} cards")
print("Player 1 wins the game")
print(("*" * 20 + "\n") * 10)
