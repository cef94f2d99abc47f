# Name:
# Date:
# Class and section:
# Description:

import random


def roll_die():
    """Return a number from 1 to 6."""
    return random.randint(1, 6)


def main():
    print("YAHTZEE")

    # TODO: Roll five dice and show them.
    # TODO: Ask which positions to reroll, and then about the second reroll.
    # TODO: Ask for a code until it is one that may be used, and score the dice.
    # TODO: Show the points, and go on until every turn is played.
    # TODO: Show the final totals, and print the end banner.


if __name__ == "__main__":
    main()
