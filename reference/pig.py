# Name:        The Croupier project
# Date:        29 December 2026
# Class:       Programming 101, Section 1
# Description: Pig, a dice game for two players. Roll as often as you dare, but a 1 loses the turn's points.
#              Run it with: python pig.py [--seed N]

import argparse
import contextlib
import random

# ---- Settings ----

TARGET = 100
WINS = "on-holding"  # or "at-once", as soon as the score and the turn total reach the target


def ask(question: str, answers: list[str]) -> str:
    """Ask until the reply is one of the answers."""
    while (reply := input(question).strip().lower()) not in answers:
        print("That key does nothing here.")
    return reply


def play_turn(player: int, score: int) -> int:
    """Play one whole turn, and return the points that it adds to the player's score."""
    turn_total = 0
    ask(f"Player {player}, press Enter to roll: ", ["", "r"])
    while True:
        die = random.randint(1, 6)
        print(f"Player {player} rolled {die}.")
        if die == 1:
            print("The turn total is lost.")
            return 0
        turn_total += die
        print(f"The turn total is {turn_total}.")
        if WINS == "at-once" and score + turn_total >= TARGET:
            return turn_total
        if ask("Type r to roll again or h to hold: ", ["r", "h"]) == "h":
            return turn_total


def play_game() -> None:
    scores = {1: 0, 2: 0}
    player = 1
    while True:
        print()
        scores[player] += play_turn(player, scores[player])
        print(f"Scores: Player 1 has {scores[1]}, Player 2 has {scores[2]}.")
        if scores[player] >= TARGET:
            print(f"\nPlayer {player} wins with {scores[player]} points!")
            return
        player = 2 if player == 1 else 1


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play Pig, a dice game for two.")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same dice")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    print("PIG")
    print("Roll one die as often as you dare. A 2 to 6 adds to your turn total, and")
    print("holding adds that to your score. A 1 loses it and ends your turn.")
    print(f"The first to reach {TARGET} wins.")
    with contextlib.suppress(EOFError, KeyboardInterrupt, BrokenPipeError):  # Ctrl-D or Ctrl-C stops the game
        play_game()


if __name__ == "__main__":
    main()
