import random


def total():
    value = random.randint(1, 6) + random.randint(1, 6)
    print(value, end=" ")
    return value


for game in range(12):
    goal = total()
    if goal in (2, 3, 7, 11, 12):
        print("win" if goal in (7, 11) else "lose")
        continue
    while (now := total()) not in (goal, 7):
        pass
    print("win" if now == goal else "lose")
