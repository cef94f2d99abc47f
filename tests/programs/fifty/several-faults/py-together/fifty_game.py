# Luis Romero
from random import randint

print("Two players roll dice each round. Doubles earn points. 50 points wins the game.")
score1 = 0
score2 = 0
rnd = 1
again = "y"
while again == "y":
    a, b, c, d = randint(1,6), randint(1,6), randint(1,6), randint(1,6)
    print("===== Round", rnd, "=====")
    print("Player 1 dice:", (a, b))
    print("Player 2 dice:", (c, d))
    if a == b:
        score1 += 5
    elif a == 6 and b == 6:
        score1 += 25
    elif a == 3 and b == 3:
        score1 = 0
    if c == d:
        score2 += 5
    elif c == 6 and d == 6:
        score2 += 25
    elif c == 3 and d == 3:
        score2 = 0
    print("Player 1 points:", score1, " Player 2 points:", score2)
    if score1 >= 50:
        print("Player 1 is the winner with", score1, "points")
        break
    if score2 >= 50:
        print("Player 2 is the winner with", score2, "points")
        break
    rnd += 1
    again = input("Keep playing? (y/n) ")
print(("*" * 20 + "\n") * 10)
