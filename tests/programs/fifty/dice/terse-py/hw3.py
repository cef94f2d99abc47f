# Fake Freshman, 10/1/26, CS110 sec 3
# Fifty: two-player dice game, doubles score, first to 50 wins
from random import choices

POINTS = {1: 5, 2: 5, 4: 5, 5: 5, 6: 25}
scores = [0, 0]
player = 0
print("Fifty: roll 2 dice in turn. Doubles +5, but 6-6 +25 and 3-3 resets you. 50 wins, quitting loses.")

while True:
    if input(f"P{player + 1} [enter=roll, q=quit] ").lower() == "q":
        print(f"P{2 - player} wins")
        break

    # roll and score
    dice = choices(range(1, 7), k=2)
    if dice == [3, 3]:
        scores[player] = 0
    elif dice[0] == dice[1]:
        scores[player] += POINTS[dice[0]]
    print("dice", dice, "scores", scores)

    # check for a win, else swap
    if scores[player] >= 50:
        print(f"congrats P{player + 1}, final score {scores[player]}")
        break
    player = 1 - player

print(("*" * 20 + "\n") * 10)
