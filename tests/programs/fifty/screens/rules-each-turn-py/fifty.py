import random

print("What is your nickname")
me = input()
mine = its = 0


def after(had, x, y):
    return had if x != y else 0 if x == 3 else had + (25 if x == 6 else 5)


while mine < 50 and its < 50:
    print("Reminder: doubles give 5 points, sixes give 25, threes clear you, and 50 takes the game")
    if input("g to go on, q to quit: ") == "q":
        print("You lose")
        break
    x, y = random.randint(1, 6), random.randint(1, 6)
    mine = after(mine, x, y)
    print("On the table:", x, y)
    print(me, "stands on", mine)
    print("computer stands on", its)
    if mine >= 50:
        print(me, "won:", mine)
        break
    x, y = random.randint(1, 6), random.randint(1, 6)
    its = after(its, x, y)
    print("computer threw", x, y)
    print("computer now has", its)
    print(me, "stands on", mine)
    if its >= 50:
        print("computer won:", its)
print(("*" * 20 + "\n") * 10)
