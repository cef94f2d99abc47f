# Name: Sir Rollsalot (a fictional student)
# Date: March 3, 2026
# Class: CS 101 Section 1
# Description: The dice game Fifty for two brave knights.
import random

print("Hark! Each knight rolls two dice in turn, and the first to 50 points wins.")
print("Double 6 earns 25, double 3 loses everything, other doubles earn 5.")
score_one = 0
score_two = 0
turn = 1
# Keep going until somebody has fifty
while score_one != 50 and score_two != 50:
    action = input("Player %d, enter roll or quit: " % turn)
    if action == "quit":
        break
    die_a = random.randint(1, 6)
    die_b = random.randint(1, 6)
    print("Dice: %d %d" % (die_a, die_b))
    earned = 0
    if die_a == die_b:
        earned = 5
    if die_a + die_b == 12:
        earned = 25
    # Give the points to whoever rolled
    if turn == 1:
        score_one = 0 if die_a == die_b == 3 else score_one + earned
        turn = 2
    else:
        score_two = 0 if die_a == die_b == 3 else score_two + earned
        turn = 1
    print("Player 1 has %d. Player 2 has %d." % (score_one, score_two))

# The knight whose turn it is has lost
if turn == 2:
    print("Player 1 wins with %d points" % score_one)
else:
    print("Player 2 wins with %d points" % score_two)
for line in range(10):
    print("********************")
