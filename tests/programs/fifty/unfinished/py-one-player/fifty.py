# Sofia Marin
# CS 110
# TODO add player 2 and the 3s
import random

print("Rules: roll two dice, doubles are worth 5 and double 6 is worth 25.")
print("Get to 50 to win")

score = 0
while score < 50:
    cmd = input("Enter 1 to roll, 2 to quit: ")
    if cmd == "2":
        break
    die_a = random.randint(1, 6)
    die_b = random.randint(1, 6)
    print("Player 1 rolled %d and %d" % (die_a, die_b))
    if die_a == die_b:
        if die_a == 6:
            score += 25
        else:
            score += 5
    else:
        print("No points")
    print("Score: %d" % score)

if score >= 50:
    print("Player 1 wins with %d points" % score)
