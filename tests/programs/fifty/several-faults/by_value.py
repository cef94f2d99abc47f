import random


def turn(who, total):
    a, b = random.randint(1, 6), random.randint(1, 6)
    print(who, "rolled", a, "and", b)
    if a == b:
        total = 0 if a == 3 else total + (25 if a == 6 else 5)
    return total


print("Fifty: doubles give 5 points, two sixes give 25 and two threes wipe your score. First to 50 wins.")
mine = theirs = 0
while mine < 50 and theirs < 50:
    if input("r to roll, q to quit: ") == "q":
        print("You quit. The computer wins.")
        break
    turn("You", mine)
    print("Your score:", mine, " The computers score:", theirs)
    turn("The computer", theirs)
    print("Your score:", mine, " The computers score:", theirs)
