# Name:        The Croupier project
# Date:        29 December 2026
# Class:       Programming 101, Section 1
# Description: Craps, a dice game for one player. The first roll wins, loses or sets a point to roll again.
#              Run it with: python craps.py [--seed N]

import argparse
import contextlib
import random


def roll_dice() -> int:
    """Wait for the player, roll and show two dice, and return their sum."""
    print()
    input("Press Enter to roll: ")
    first, second = random.randint(1, 6), random.randint(1, 6)
    print(f"You rolled {first} and {second}, which makes {first + second}.")
    return first + second


def play_game() -> bool:
    """Play one game, and return whether the player won it."""
    point = roll_dice()
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    print(f"Your point is {point}. Roll it again before a 7.")
    while True:
        total = roll_dice()
        if total == point:
            return True
        if total == 7:
            return False


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play Craps, a dice game for one.")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same dice")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    print("CRAPS")
    print("On the first roll, 7 or 11 wins, and 2, 3 or 12 loses. Any other sum is your")
    print("point: roll on until it comes again, which wins, or a 7, which loses.")
    with contextlib.suppress(EOFError, KeyboardInterrupt, BrokenPipeError):  # Ctrl-D or Ctrl-C stops the game
        print("You win!" if play_game() else "You lose.")


if __name__ == "__main__":
    main()
