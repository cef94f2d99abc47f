# Name: Lady Luck (a fictional student)
# Date: 2 March 2026
# Class: CS 101, section 1
# Description: A two-player game of Fifty that draws its menu on every turn.
import random


def roll_die():
    return int(random.random() * 6) + 1


def main():
    print("Fifty is a game of luck. Roll doubles to score, and be first to 50 points to win.")
    print("Sixes are worth 25, threes cost you everything, and the rest are worth 5.")
    board = [0, 0]
    rolls = 0
    over = False
    while not over:
        seat = rolls % 2
        print("Player", seat + 1, "to play")
        option = input("1) Roll  2) Quit\nChoose: ")
        if option == "2":
            over = True
        if option == "1":
            white, black = roll_die(), roll_die()
            print("White die:", white, " Black die:", black)
            # Doubles score
            if white == black and white == 6:
                board[seat] = board[seat] + 25
            elif white == black:
                board[seat] = board[seat] + 5
            elif white == black and white == 3:
                board[seat] = 0
            print("Scores - Player 1:", board[0], " Player 2:", board[1])
            over = board[seat] >= 50
            rolls = rolls + 1
    # The game is over, so say who won
    print("Player", seat + 1, "is the winner, with", board[seat], "points")
    for _ in range(10):
        print("".ljust(20, "*"))


main()
