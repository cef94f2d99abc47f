import random

print("Fifty: roll two dice. Doubles score 5, double 6 scores 25, double 3 wipes you out. First to 50 wins.")
scores = [0, 0]
turn = 0
while True:
    if input("Press Enter to roll, or q to quit: ") == "q":
        print("Player", 2 - turn, "wins")
        break
    a, b = random.randint(1, 6), random.randint(1, 6)
    if a == b:
        scores[turn] = 0 if a == 3 else scores[turn] + (25 if a == 6 else 5)
    print("Rolled", a, "and", b)
    print("Player 1:", scores[0], " Player 2:", scores[1])
    if scores[turn] >= 50:
        print("Player", turn + 1, "wins with", scores[turn])
        break
    turn = 1 - turn
for row in range(10):
    print("*" * 20)
