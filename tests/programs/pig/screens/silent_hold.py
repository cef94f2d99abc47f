import random

banks, up = [0, 0], 0
while True:
    running = banks[up]
    while True:
        face = random.randint(1, 6)
        print(f"Player {up + 1} throws {face}")
        running = banks[up] if face == 1 else running + face
        print("Your score:", running)
        if face == 1 or running >= 100 or input("Stop here? (y/n) ") == "y":
            break
    banks[up] = running
    if running >= 100:
        print(f"Player {up + 1} wins")
        banks, up = [0, 0], 1
        print("Your score: 0")
    up = 1 - up
