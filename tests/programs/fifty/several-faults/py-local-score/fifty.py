#Fifty project
#Aiden Brooks
import random

def addPoints(score, die1, die2):
    if die1 == die2:
        if die1 == 6:
            score = score + 25
        elif die1 == 3:
            score = 0
        else:
            score = score + 5
    return score

player1 = 0
player2 = 0
current = 1
print("Welcome!")
while player1 < 50 and player2 < 50:
    print("Player", current, "is up")
    choice = input("Press enter to roll or q to quit: ")
    if choice == "q":
        print("Player", 3 - current, "wins by forfeit")
        break
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    print("Die 1 is", die1, "and die 2 is", die2)
    if current == 1:
        addPoints(player1, die1, die2)
        current = 2
    else:
        addPoints(player2, die1, die2)
        current = 1
    print("Player 1:", player1)
    print("Player 2:", player2)
if player1 >= 50:
    print("Player 1 wins with", player1)
if player2 >= 50:
    print("Player 2 wins with", player2)
