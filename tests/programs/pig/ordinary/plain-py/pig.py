import random

scores = [0, 0]
player = 0
while True:
    print("Player", player + 1, "is up")
    points = 0
    answer = "r"
    while answer == "r":
        die = random.randint(1, 6)
        print("Rolled:", die)
        if die == 1:
            points = 0
            print("Bust!")
            break
        points += die
        print("Turn total:", points)
        answer = input("r to roll, h to hold: ")
    if answer != "r":
        scores[player] += points
    print("Player 1:", scores[0], " Player 2:", scores[1])
    if scores[player] >= 100:
        break
    player = 1 - player
print("Player", player + 1, "wins")
