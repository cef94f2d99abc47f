# Name: Sam Sample
# Date: 7 March 2025
# Class: COP 2220, Section 4
# Description: Two people take turns to roll for doubles in the game Fifty.
import random, pygame


def banner():
    for row in range(10):
        print("*" * 20)


print("Welcome to Fifty! Take turns to roll two dice. The first to 50 points wins.")
print("Double 6 scores 25, double 3 wipes your score, other doubles score 5.")
scores = [0, 0]
player = 0
while True:
    # ask, roll, score
    choice = input(f"Player {player + 1}, type r to roll or q to quit: ")
    if choice == "q":
        print(f"Player {player + 1} quit. Player {2 - player} wins!")
        break
    if choice != "r":
        continue
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    print(f"Player {player + 1} rolled {first} and {second}")
    if first == second:
        if first == 6:
            scores[player] += 25
        elif first == 3:
            scores[player] = 0
        else:
            scores[player] += 5
    print(f"Scores: Player 1 has {scores[0]}, Player 2 has {scores[1]}")
    if scores[player] >= 50:
        print(f"Congratulations, Player {player + 1} wins with {scores[player]} points!")
        break
    player = 1 - player
banner()
# the end
