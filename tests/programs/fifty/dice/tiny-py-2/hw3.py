# Pat Placeholder | 2026-10-09 | CS 101 | Section 7
# Description: Fifty, a dice game where two players race to 50 on doubles
import random

WORDS = "one two three four five six".split()
scores = [0, 0]
player = 0

print("Fifty: take turns rolling 2 dice, first to 50 wins, quitters lose.")
print("Doubles = 5 pts, but 6s = 25 and 3s reset you to 0.")

while max(scores) < 50:
    # ask until we get y or n
    answer = ""
    while answer not in ("y", "n"):
        answer = input("p%d roll? (y = roll, n = quit) " % (player + 1)).lower()
    if answer == "n":
        print("winner: p%d" % (2 - player))
        break

    first, second = [int(random.random() * 6) + 1 for _ in range(2)]
    print("dice:", WORDS[first - 1], "&", WORDS[second - 1])

    # score the doubles
    if first == second:
        if first == 3:
            scores[player] = 0
        else:
            scores[player] += 25 if first == 6 else 5
    print("scores: p1=%d p2=%d" % tuple(scores))
    player = 1 - player
else:
    # nobody quit
    best = max(scores)
    print("congrats p%d! final score %d" % (scores.index(best) + 1, best))

print(("*" * 20 + "\n\n") * 10)
