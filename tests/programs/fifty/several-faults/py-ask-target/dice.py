import random

def turn(player, score):
    x = input("Player " + str(player) + " enter R to roll or X to exit: ")
    if x.upper() == "X":
        print("Goodbye")
        exit()
    dice = [random.randint(1, 6), random.randint(1, 6)]
    print("You rolled", dice)
    if dice == [6, 6]:
        score += 25
    elif dice == [3, 3]:
        score = 0
    elif dice[0] == dice[1]:
        score += 5
    print("You now have", score, "points")
    return score

print("This is Fifty, a game where you roll doubles for points until somone reaches the goal.")
goal = int(input("What score do you want to play to? (normally 50) "))
s1 = s2 = 0
while True:
    s1 = turn(1, s1)
    if s1 == goal:
        print("Player 1 wins! Score:", s1)
        break
    s2 = turn(2, s2)
    if s2 == goal:
        print("Player 2 wins! Score:", s2)
        break
for i in range(20):
    print("**********")
