import random


def person(score):
    points = 0
    while True:
        input("Press Enter to throw the die ")
        die = random.randint(1, 6)
        print("You threw", die)
        if die == 1:
            return score
        points += die
        print("Points this turn:", points)
        if input("Once more? 1 - yes, 2 - no ") == "2":
            return score + points


def machine(score):
    points = 0
    while points < 20:
        die = random.randint(1, 6)
        print("Computer threw", die)
        if die == 1:
            return score
        points += die
    return score + points


scores = [0, 0]
turn = 0
while max(scores) < 100:
    scores[turn] = (person, machine)[turn](scores[turn])
    print("Your score:", scores[0], " Computer score:", scores[1])
    turn = 1 - turn
print("You win" if scores[0] >= 100 else "Computer wins")
