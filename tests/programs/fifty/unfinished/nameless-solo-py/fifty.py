import random

print("Throw two dice again and again. Doubles bring points, and 50 points win the game.")
total = 0
while input("Type 1 to throw or 0 to stop: ") == "1":
    one = random.randint(1, 6)
    two = random.randint(1, 6)
    print("Thrown:", one, two)
    if one == two:
        total += 5
    print("Points so far:", total)
