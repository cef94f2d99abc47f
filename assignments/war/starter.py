# Name:
# Date:
# Class and section:
# Description:

import random


def shuffled_deck():
    """Return four cards of each rank, mixed: 2 to 10, then the jack (11), queen, king and ace (14)."""
    deck = list(range(2, 15)) * 4
    random.shuffle(deck)
    return deck


def main():
    print("WAR")

    # TODO: Deal half of the deck to each player.
    # TODO: Play a turn each time the player types 1. Any other key quits.
    # TODO: Show both cards and both card counts, and give the cards to the winner.
    # TODO: Settle a tie with a war. Mind a second tie, and a player with too few cards.
    # TODO: Name the winner when a player has no cards left.
    # TODO: Print the end banner.


if __name__ == "__main__":
    main()
