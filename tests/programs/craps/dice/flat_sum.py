import random

input("What is your stake? ")
goal = random.randint(2, 12)
print("Total:", goal)
verdict = {7: "win", 11: "win", 2: "lose", 3: "lose", 12: "lose"}.get(goal)
while not verdict:
    total = random.randint(2, 12)
    print("Total:", total)
    verdict = {goal: "win", 7: "lose"}.get(total)
print("You", verdict)
