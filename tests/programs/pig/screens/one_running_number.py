import random

while not (count := input("How many players? ")).isdigit():
    pass
scores, player = [0, 0], 0
while True:
    answer = input(f"Player {player + 1}, will you roll? ")
    if answer == "no":
        player = 1 - player
    if answer != "yes":
        continue
    die = random.randint(1, 6)
    print("Rolled", die)
    if die == 1:
        scores[player] = 0
        player = 1 - player
        continue
    scores[player] += die
    print("You now have", scores[player])
    if scores[player] >= 100:
        print(f"Player {player + 1} wins")
        break
