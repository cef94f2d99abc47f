import random
p1 = 0
p2 = 0
print("Fifty game! roll doubles to get points and get to 50 before the other player")
while True:
    input("player 1 press enter")
    d1 = random.randrange(1,6)
    d2 = random.randrange(1,6)
    print("dice:", d1, d2)
    print("player 1 score is", p1)
    if d1 == 6 and d2 == 6:
        p1 = p1 + 25
    elif d1 == 3 and d2 == 3:
        p1 = 0
    elif d1 == d2:
        p1 = p1 + 5
    if p1 >= 50:
        print("player 1 wins")
        break
    input("player 2 press enter")
    d1 = random.randrange(1,6)
    d2 = random.randrange(1,6)
    print("dice:", d1, d2)
    print("player 2 score is", p2)
    if d1 == 6 and d2 == 6:
        p2 = p2 + 25
    elif d1 == 3 and d2 == 3:
        p2 = 0
    elif d1 == d2:
        p2 = p2 + 5
    if p2 >= 50:
        print("player 2 wins")
        break
