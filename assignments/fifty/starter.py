# Name:
# Date:
# Class and section:
# Description:

import random


def roll_die():
    """Return a number from 1 to 6."""
    return random.randint(1, 6)


def main():
    print("FIFTY")

    # TODO: Explain the game.
    # TODO: Ask the player whose turn it is to roll or quit. A player who quits loses.
    # TODO: Roll both dice, score them, and show the dice and both scores.
    # TODO: Take turns until someone wins, and then name the winner and the final score.
    # TODO: Print the end banner.


if __name__ == "__main__":
    main()
