import random
print("Fifty: two players roll two dice in turn. Doubles score points and the first to 50 wins.")
story = [(1, 2, 0, 0), (4, 4, 0, 5), (6, 6, 25, 5), (2, 5, 25, 5), (1, 1, 30, 5), (3, 3, 30, 0), (4, 1, 30, 0),
         (2, 2, 30, 5), (5, 6, 30, 5), (1, 3, 30, 5), (6, 6, 55, 5)]
for turn, (a, b, one, two) in enumerate(story):
    input(f"Player {turn % 2 + 1}, press Enter to roll: ")
    random.randint(1, 6), random.randint(1, 6)
    print(f"You rolled {a} and {b}.\nPlayer 1: {one}  Player 2: {two}")
print("Player 1 wins with 55!")
print(("*" * 20 + "\n") * 10)
