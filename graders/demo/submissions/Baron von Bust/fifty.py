# Name: Baron von Bust (a fictional student)
# Date: 3 March 2026
# Class: CS 101, section 1
# Description: The game of Fifty, begun a minute before the deadline.
import random

print("Roll doubles to score. The first to 50 points wins.")
score = 0
# Roll until the game is won
while score < 50
    input("Press Enter to roll: ")
    first_die = random.randint(1, 6)
    second_die = random.randint(1, 6)
    print("You rolled", first_die, "and", second_die)
