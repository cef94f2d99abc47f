# War with no deck: each card is a new random number.
import random

mine = yours = 26
while mine > 0 and yours > 0:
    if input("Type 1 for a turn, or another key to quit: ") != "1":
        break
    stake = 1
    while True:
        one, two = random.randint(2, 14), random.randint(2, 14)
        print("Player 1 turns", one)
        print("Player 2 turns", two)
        if one != two:
            break
        print("War!")
        stake += 4
        if stake > min(mine, yours):
            one, two, stake = mine, yours, min(mine, yours)
            break
    if one > two:
        mine, yours = mine + stake, yours - stake
        print("Player 1 takes the cards.")
    else:
        mine, yours = mine - stake, yours + stake
        print("Player 2 takes the cards.")
    print(f"Player 1 has {mine} cards, Player 2 has {yours} cards.")
if mine == 0 or yours == 0:
    print(f"Player {1 if mine else 2} wins the game!")
print(("*" * 20 + "\n") * 10)
