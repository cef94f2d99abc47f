# Name:        The Croupier project
# Date:        29 December 2026
# Class:       Programming 101, Section 1
# Description: Guess, a game for one player. Find the program's number, with a hint after each try.
#              Run it with: python guess.py [--seed N]

import argparse
import contextlib
import random

# ---- Settings ----

LOWEST = 1
HIGHEST = 100


def ask_for_guess() -> int:
    """Ask until the reply is a whole number in the range."""
    while True:
        reply = input(f"Type your guess, from {LOWEST} to {HIGHEST}: ").strip()
        with contextlib.suppress(ValueError):
            if LOWEST <= int(reply) <= HIGHEST:
                return int(reply)
        print("That is not a number in the range.")


def play_game() -> None:
    secret = random.randint(LOWEST, HIGHEST)
    guesses = 0
    while True:
        print()
        guess = ask_for_guess()
        guesses += 1
        if guess > secret:
            print("Too high.")
        elif guess < secret:
            print("Too low.")
        else:
            print(f"That's it! Guesses taken: {guesses}.")
            return


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play Guess, a number game for one.")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same secret")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    print("GUESS")
    print("I have picked a whole number. Find it in as few guesses as you can.")
    with contextlib.suppress(EOFError, KeyboardInterrupt, BrokenPipeError):  # Ctrl-D or Ctrl-C stops the game
        play_game()


if __name__ == "__main__":
    main()
