# Sample Student, 10/4/26, CS 8 sec 2
# Fifty: two player dice game, doubles score, first to 50 wins
from random import randrange

print("Doubles score 5, but 6-6 scores 25 and 3-3 resets you. First to 50 wins. Quit = lose.")
score = {"P1": 0, "P2": 0}
me, other = "P1", "P2"

while True:
    if input(me + " roll? (y, or n to quit) ").lower().startswith("n"):
        print("winner:", other)
        break
    dice = [randrange(1, 7) for _ in range(2)]
    # only doubles matter
    if dice == [3, 3]:
        score[me] = 0
    elif dice[0] == dice[1]:
        score[me] += 25 if dice[0] == 6 else 5
    print("dice", dice, "scores", score)
    if score[me] >= 50:
        print("congrats", me, "- final score", score[me])
        break
    me, other = other, me

print(("*" * 20 + "\n") * 10)
