# Name:        The Croupier project
# Date:        25 December 2026
# Class:       Programming 101, Section 1
# Description: Fifty, a dice game for two players. They take turns to roll two dice, doubles score,
#              and the first to reach the target wins. Run it with: python fifty.py [--seed N]

import argparse
import contextlib
import importlib
import io
import os
import random
import sys

# ---- Settings ----

TARGET = 50
# What each double does: a number of points, or "wipe" to send the roller back to 0.
DOUBLE_1: int | str = 5
DOUBLE_2: int | str = 5
DOUBLE_3: int | str = "wipe"
DOUBLE_4: int | str = 5
DOUBLE_5: int | str = 5
DOUBLE_6: int | str = 25
SHOW_BANNER = True

# ---- Rules: these functions only work things out. They never print, ask or roll. ----

Roll = tuple[int, int]

DOUBLES = {1: DOUBLE_1, 2: DOUBLE_2, 3: DOUBLE_3, 4: DOUBLE_4, 5: DOUBLE_5, 6: DOUBLE_6}


def is_double(roll: Roll) -> bool:
    return roll[0] == roll[1]


def score_after(score: int, roll: Roll) -> int:
    """The roller's new score."""
    if not is_double(roll):
        return score
    value = DOUBLES[roll[0]]
    return 0 if value == "wipe" else score + int(value)


def has_won(score: int) -> bool:
    return score >= TARGET


def opponent(player: int) -> int:
    return 2 if player == 1 else 1


# ---- Display: plain text anywhere, with colour and drawings on a terminal that has prompt_toolkit ----

PLAYER_STYLES = {1: "ansicyan", 2: "ansimagenta"}
ASCII_DRAWING = str.maketrans("┌┐└┘─│●", "++++-|o")
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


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


def describe_double(face: int) -> str:
    value = DOUBLES[face]
    return f"Double {face} wipes out your score" if value == "wipe" else f"Double {face} scores {value}"


def describe_scores(scores: dict[int, int]) -> str:
    return f"Player 1 has {scores[1]}, Player 2 has {scores[2]}"


def show_intro() -> None:
    say("FIFTY", "bold")
    say(f"Two players take turns to roll two dice. The first to reach {TARGET} points wins.")
    for face in DOUBLES:
        say(f"  {describe_double(face)}.")
    say("Any other roll scores nothing. A player who quits loses.")


def show_roll(player: int, roll: Roll) -> None:
    style = PLAYER_STYLES[player]
    if FANCY:
        say("┌───────┐ ┌───────┐", style)
        for row in range(3):
            say(" ".join(f"│ {PIPS[face][row]} │" for face in roll), style)
        say("└───────┘ └───────┘", style)
    say(f"Player {player} rolled {roll[0]} and {roll[1]}.", style)
    if is_double(roll):
        say(f"{describe_double(roll[0])}!", "bold ansiyellow")


def show_banner() -> None:
    if SHOW_BANNER:
        for _ in range(10):
            say("*" * 20, "ansiyellow")


# ---- Input ----


def ask(question: str, answers: list[str], reminder: str, toolbar: str) -> str:
    """Ask until the reply is one of the answers. Ctrl-C and the end of input count as q."""
    try:
        if FANCY:
            from prompt_toolkit import prompt
            from prompt_toolkit.validation import Validator

            validator = Validator.from_callable(lambda text: text.strip().lower() in answers, reminder, True)
            return prompt(question, validator=validator, bottom_toolbar=toolbar).strip().lower()
        while (reply := input(question).strip().lower()) not in answers:
            say(reminder)
        return reply
    except (EOFError, KeyboardInterrupt):
        say()
        return "q"


def wants_to_roll(player: int, scores: dict[int, int]) -> bool:
    question = f"Player {player}, press Enter to roll or type q to quit: "
    toolbar = f" {describe_scores(scores)} | First to {TARGET} | Enter or 1: roll | q: quit"
    return ask(question, ["", "1", "q"], "That key does nothing here.", toolbar) != "q"


def wants_another_game() -> bool:
    question = "Play again? Type y for yes or n for no: "
    reply = ask(question, ["y", "yes", "n", "no", "q"], "Please answer y or n.", " y: play again | n: stop")
    return reply in ("y", "yes")


# ---- The game ----


def play_game() -> bool:
    """Play one game. Returns True if it was played to the target, and False if someone quit."""
    scores = {1: 0, 2: 0}
    player = 1
    while True:
        say()
        if not wants_to_roll(player, scores):
            say(f"Player {player} quits. Player {opponent(player)} wins!", "bold ansigreen")
            return False
        roll = (random.randint(1, 6), random.randint(1, 6))
        scores[player] = score_after(scores[player], roll)
        show_roll(player, roll)
        say(f"Scores: {describe_scores(scores)}.")
        if has_won(scores[player]):
            say()
            say(f"Congratulations! Player {player} wins with a final score of {scores[player]}.", "bold ansigreen")
            return True
        player = opponent(player)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play Fifty, a dice game for two.")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same dice")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    show_intro()
    while True:
        reached_target = play_game()
        show_banner()
        if not reached_target or not wants_another_game():
            break


if __name__ == "__main__":
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a garbled key is then just a wrong key
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        main()
