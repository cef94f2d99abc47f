import random
print("Welcome to fifty! You need doubles to score. The first to 50 points is the champion.")
a_score = 0
b_score = 0
turn = 1
while a_score < 50 and b_score < 50:
    k = input("Player " + str(turn) + "'s turn ")
    if k == "q":
        break
    r1 = random.choice([1,2,3,4,5,6])
    r2 = random.choice([1,2,3,4,5,6])
    print("Rolling...")
    print(r1)
    print(r2)
    gain = 0
    if r1 == r2 and r1 in (1, 2, 4, 5):
        gain = 5
    if r1 == 6 and r2 == 6:
        gain = 20
    if turn == 1:
        a_score += gain
        if r1 == 3 and r2 == 3:
            a_score = 0
        turn = 2
    else:
        b_score += gain
        if r1 == 3 and r2 == 3:
            b_score = 0
        turn = 1
    print("Player 1 =", a_score, " Player 2 =", b_score)
if a_score >= 50:
    print("Player 1 wins with " + a_score + " points")
elif b_score >= 50:
    print("Player 2 wins with " + b_score + " points")
for x in range(10):
    print("********************")
