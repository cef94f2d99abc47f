import random

print("Type s to surrender and begin anew.")
while True:
    print("A new game. The tumble is yours.")
    while input("Your move: ") != "s":
        pass
    starter = random.randint(1, 100)
