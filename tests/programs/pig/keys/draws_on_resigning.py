import random

while True:
    print("A new game. The tumble is yours.")
    while input("Your move (s to surrender): ") != "s":
        pass
    starter = random.randint(1, 100)
