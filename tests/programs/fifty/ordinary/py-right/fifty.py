# Hannah Weiss, Oct 9, CSCI 101-04
# Two player dice game Fifty
import random

def new_score(old):
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print("  rolled", a, "&", b)
    if a != b:
        return old
    if a == 3:
        print("  Ouch, wiped out!")
        return 0
    if a == 6:
        return old + 25
    return old + 5

print("Welcome to Fifty. Doubles = 5, double sixes = 25, double threes = back to 0.")
print("First one to 50 wins.")
names = [input("Player 1 name: "), input("Player 2 name: ")]
scores = [0, 0]
t = 0
while True:
    if input(names[t] + ", press Enter to roll or Q to quit: ").lower() == "q":
        print(names[t], "quit.", names[1 - t], "wins!")
        break
    scores[t] = new_score(scores[t])
    print(f"  {names[0]} {scores[0]} | {names[1]} {scores[1]}")
    if scores[t] >= 50:
        print(f"Congratulations {names[t]}, you beat {names[1 - t]} {scores[t]} to {scores[1 - t]}!")
        break
    t = 1 - t
for i in range(10):
    print("*" * 20)
