import random


class Cube:
    def __init__(self):
        self.toss()

    def toss(self):
        self.up = int(random.random() * 6) + 1
        return self.up


red, blue = Cube(), Cube()
input("Enter starts the game ")
goal = red.toss() + blue.toss()
print("It comes to", goal)
total = goal
first = True
while first and goal not in (2, 3, 7, 11, 12) or not first and total not in (goal, 7):
    first = False
    input("Enter throws for the point ")
    total = red.toss() + blue.toss()
    print("It comes to", total)
print("A win" if (total in (7, 11) if first else total == goal) else "You lost")
