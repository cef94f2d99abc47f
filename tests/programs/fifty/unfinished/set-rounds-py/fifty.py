import random

print("Two players throw two dice each. Doubles bring points, and 50 points win the game.")
for lap in range(6):
    for name in ["Player 1", "Player 2"]:
        input(name + ", press Enter to throw")
        print("You threw", random.randint(1, 6), "and", random.randint(1, 6))
        # points still to do
print("That is all so far")
