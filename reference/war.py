# Name:        The Croupier project
# Date:        25 December 2026
# Class:       Programming 101, Section 1
# Description: War, a card game for two players. The higher card takes both, a tie starts a war,
#              and whoever ends up with the whole deck wins. Run it with: python war.py [--seed N]

import argparse
import contextlib
import importlib
import io
import os
import random
import sys
from typing import NamedTuple

# ---- Settings ----

FACE_DOWN = 3  # the cards that each player lays face down in a war
ACE = "high"  # or "low"
READINGS = {
    "short_hand": "loses",  # too few cards for a war: that player "loses", or plays their "last-card" face up
    "won_cards": "bottom",  # won cards go to the "bottom" of the hand, or to a "won-pile" that is taken up later
    "war_keys": "none",  # keys to press during a war: "none", or one for "each-step"
}
SHOW_BANNER = True

# ---- Rules: these functions only work things out. They never print, ask or shuffle. ----

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


class Card(NamedTuple):
    rank: str
    suit: str


Hand = list[Card]  # the top card comes first. Player 1 holds hands[0], and Player 2 holds hands[1].


class Battle(NamedTuple):
    """One card face up from each player."""

    cards: list[Card]
    face_down: list[int]  # how many cards each player laid first


class Turn(NamedTuple):
    battles: list[Battle]  # more than one when there was a war
    played: list[int]  # how many cards each player put on the table
    winner: int | None  # 0 or 1, or None for a draw
    ran_short: bool  # whether a war could not be fought, which ends the game


def new_deck() -> list[Card]:
    return [Card(rank, suit) for suit in SUITS for rank in RANKS]


def value(card: Card) -> int:
    if card.rank == "Ace" and ACE == "low":
        return 1
    return RANKS.index(card.rank) + 2


def higher(first: int, second: int) -> int | None:
    """Which player's number is higher, or None for a tie."""
    if first == second:
        return None
    return 0 if first > second else 1


def can_fight_war(cards_left: int) -> bool:
    needed = FACE_DOWN + 1 if READINGS["short_hand"] == "loses" else 1
    return cards_left >= needed


def play_turn(hands: list[Hand]) -> Turn:
    """What happens when both players turn their top card, through as many wars as it takes."""
    battles = []
    played = [0, 0]
    face_down = [0, 0]
    while True:
        played = [played[player] + face_down[player] + 1 for player in (0, 1)]
        cards = [hands[player][played[player] - 1] for player in (0, 1)]
        battles.append(Battle(cards, face_down))
        winner = higher(value(cards[0]), value(cards[1]))
        if winner is not None:
            return Turn(battles, played, winner, ran_short=False)
        left = [len(hands[player]) - played[player] for player in (0, 1)]
        if not can_fight_war(min(left)):
            # The player with fewer cards is out, and gives up the rest of them.
            winner = higher(left[0], left[1])
            return Turn(battles, [len(hand) for hand in hands], winner, ran_short=True)
        face_down = [min(FACE_DOWN, count - 1) for count in left]


def cards_on_table(hands: list[Hand], turn: Turn) -> list[Card]:
    return hands[0][: turn.played[0]] + hands[1][: turn.played[1]]


def hands_after(hands: list[Hand], turn: Turn, winnings: list[Card]) -> list[Hand]:
    """The winnings are the cards on the table, in the order in which they go under the winner's hand."""
    if turn.winner is None:
        return hands
    after = [hands[player][turn.played[player] :] for player in (0, 1)]
    after[turn.winner] += winnings
    return after


# ---- Display: plain text anywhere, with colour and drawings on a terminal that has prompt_toolkit ----

PLAYER_STYLES = ["ansicyan", "ansimagenta"]
SUIT_SYMBOLS = {"Clubs": "♣", "Diamonds": "♦", "Hearts": "♥", "Spades": "♠"}
ASCII_DRAWING = str.maketrans("┌┐└┘─│░♣♦♥♠", "++++-|#CDHS")


def terminal_is_fancy() -> bool:
    """Whether prompt_toolkit is installed, and there is a real terminal for it to draw on."""
    try:
        on_terminal = os.isatty(sys.stdin.fileno()) and os.isatty(sys.stdout.fileno())
        return on_terminal and os.environ.get("TERM") != "dumb" and bool(importlib.import_module("prompt_toolkit"))
    except (ImportError, OSError):
        return False


FANCY = terminal_is_fancy()


def say(text: str = "", style: str = "") -> None:
    """Print a line, in colour where that works. prompt_toolkit leaves the colour out when NO_COLOR is set."""
    if not FANCY:
        print(text)
        return
    from prompt_toolkit import print_formatted_text
    from prompt_toolkit.formatted_text import FormattedText

    if not sys.stdout.encoding.lower().startswith("utf"):
        text = text.translate(ASCII_DRAWING)
    print_formatted_text(FormattedText([(style, text)]))


def describe_counts(hands: list[Hand]) -> str:
    return f"Player 1 has {len(hands[0])} cards, Player 2 has {len(hands[1])} cards".replace(" 1 cards", " 1 card")


def show_intro() -> None:
    say("WAR", "bold")
    say("Each player gets half of a shuffled deck. Both turn over their top card,")
    say(f"and the higher card takes both. Aces are {ACE}. A tie starts a war:")
    say(f"each player lays {FACE_DOWN} face down and turns one more, and the higher takes all.")
    say("Whoever holds the whole deck wins.")


def draw_cards(face_down: int, card: Card) -> list[str]:
    """The rows of a picture: some backs, and then the card."""
    rank = card.rank if card.rank.isdigit() else card.rank[0]
    back = ["┌─────┐", "│░░░░░│", "│░░░░░│", "└─────┘"]
    face = ["┌─────┐", f"│{rank:<2}  {SUIT_SYMBOLS[card.suit]}│", f"│{SUIT_SYMBOLS[card.suit]}  {rank:>2}│", "└─────┘"]
    return [" ".join([back[row]] * face_down + [face[row]]) for row in range(len(face))]


def show_battle(battle: Battle) -> None:
    for player, card in enumerate(battle.cards):
        face_down = battle.face_down[player]
        laid = f"lays {face_down} face down and " if face_down else ""
        sentence = f"Player {player + 1} {laid}plays the {card.rank} of {card.suit}."
        say(sentence, PLAYER_STYLES[player])
        if FANCY:
            say("\n".join(draw_cards(face_down, card)), PLAYER_STYLES[player])
    if value(battle.cards[0]) == value(battle.cards[1]):
        say("A tie. This means war!", "bold ansiyellow")


def show_outcome(turn: Turn) -> None:
    if turn.winner is None:
        say("Neither player has enough cards for the war.")
    elif turn.ran_short:
        say(f"Player {2 - turn.winner} has too few cards for the war, and is out.")
    else:
        say(f"Player {turn.winner + 1} takes {sum(turn.played)} cards.", "bold")


def show_banner() -> None:
    if SHOW_BANNER:
        for _ in range(10):
            say("*" * 20, "ansiyellow")


# ---- Input ----


def wants_to(action: str, hands: list[Hand]) -> bool:
    """1 goes on, and any other key quits, as do Ctrl-C and the end of input. Enter alone is asked again."""
    question = f"Type 1 to {action}, or any other key to quit, then press Enter: "
    reminder = "Type a key before you press Enter."
    try:
        if FANCY:
            from prompt_toolkit import prompt
            from prompt_toolkit.validation import Validator

            validator = Validator.from_callable(lambda text: text.strip() != "", reminder, True)
            toolbar = f" {describe_counts(hands)} | 1: play | other keys: quit"
            return prompt(question, validator=validator, bottom_toolbar=toolbar).strip() == "1"
        while not (reply := input(question).strip()):
            say(reminder)
        return reply == "1"
    except (EOFError, KeyboardInterrupt):
        say()
        return False


# ---- The game ----


def shuffled(cards: list[Card]) -> list[Card]:
    copy = list(cards)
    random.shuffle(copy)
    return copy


def watch_battles(turn: Turn, hands: list[Hand]) -> bool:
    """Show the turn's battles. Returns False if the players quit between two of them."""
    for number, battle in enumerate(turn.battles):
        if number > 0 and READINGS["war_keys"] == "each-step" and not wants_to("fight the war", hands):
            return False
        show_battle(battle)
    return True


def shuffle_won_pile(hands: list[Hand], turn: Turn, unplayed: list[int]) -> None:
    """A won pile is kept under the unplayed cards of a hand. This counts those, and shuffles the winner's pile."""
    for player, hand in enumerate(hands):
        unplayed[player] -= turn.played[player]
        if unplayed[player] < 0:  # the pile was taken up during this turn
            unplayed[player] = len(hand) - (sum(turn.played) if player == turn.winner else 0)
        if player == turn.winner:
            hand[unplayed[player] :] = shuffled(hand[unplayed[player] :])


def play_game() -> None:
    deck = shuffled(new_deck())
    hands = [deck[:26], deck[26:]]
    unplayed = [26, 26]
    while True:
        say()
        turn = play_turn(hands)
        if not wants_to("take a turn", hands) or not watch_battles(turn, hands):
            say(f"Game stopped. {describe_counts(hands)}.")
            return
        # Won cards are shuffled: in a fixed order, many games would go round in a circle for ever.
        hands = hands_after(hands, turn, shuffled(cards_on_table(hands, turn)))
        if READINGS["won_cards"] == "won-pile":
            shuffle_won_pile(hands, turn, unplayed)
        show_outcome(turn)
        say(f"{describe_counts(hands)}.")
        if turn.winner is None:
            say("\nThe game is a draw.", "bold ansigreen")
            return
        if not hands[0] or not hands[1]:
            say(f"\nPlayer {turn.winner + 1} wins the game!", "bold ansigreen")
            return


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play War, a card game for two.")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same cards")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    show_intro()
    play_game()
    show_banner()


if __name__ == "__main__":
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a garbled key is then just a wrong key
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        main()
