# Name:        The Croupier project
# Date:        25 December 2026
# Class:       Programming 101, Section 1
# Description: Yahtzee. Roll five dice, reroll some, and score them in a box. The highest total wins.
#              Run it with: python yahtzee.py [--players N] [--rules official] [--seed N]

import argparse
import contextlib
import importlib
import io
import itertools
import os
import random
import sys
from collections.abc import Callable

# ---- Settings ----

EDITION = "course"  # the "boxed" game has jokers
TURNS = 13
SECOND_REROLL = "course"  # open to the dice just rerolled, or with "official" to all five
REROLL_KEYS = "course"  # positions and then 1 or 0; or both times what to "reroll", what to "keep", or "each-die"
BOX_KEYS = "codes"  # or "names"
CODES = {
    "ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6,
    "three_of_a_kind": 10, "four_of_a_kind": 11, "full_house": 12, "small_straight": 13, "large_straight": 14,
    "yahtzee": 15, "chance": 16, "yahtzee_bonus": 17, "skip": 19,
}  # fmt: skip
VALUES = {
    "full_house": 25, "small_straight": 30, "large_straight": 40, "yahtzee": 50, "yahtzee_bonus": 100,
    "upper_bonus": 35, "upper_bonus_from": 63,
}  # fmt: skip
READINGS = {
    "kinds": "matching",  # three and four of a kind add up the "matching" dice, "all-five", or an "exact" 3 or 4
    "full_house": "three-and-pair",  # "three-and-pair", or "five-alike-too"
    "large_straight": "five-different",  # "five-different", or "in-a-row"
    "yahtzee_bonus": "by-code",  # claimed "by-code", or "automatic" on top of a box
    "skip": "uses-turn",  # "uses-turn", "plays-again", or "none"
    "upper_bonus": "none",  # "none", or "paid"
    "chance_code": "as-listed",  # "as-listed", or "swapped" with the code of Yahtzee
    "misfit": "scores-zero",  # dice that do not fit a box: it "scores-zero", or they are "refused"
}
SHOW_BANNER = True

# ---- Rules: these functions only work things out. They never print, ask or roll. ----

Dice = list[int]
Sheet = dict[str, int]  # the points in each box that has been filled
Rules = dict[str, str]

COURSE_RULES = READINGS | {"second_reroll": SECOND_REROLL, "jokers": "forced" if EDITION == "boxed" else "none"}
OFFICIAL_RULES = {
    "kinds": "all-five", "full_house": "three-and-pair", "large_straight": "in-a-row", "yahtzee_bonus": "automatic",
    "jokers": "forced", "skip": "none", "upper_bonus": "paid", "chance_code": "as-listed", "misfit": "scores-zero",
    "second_reroll": "official",
}  # fmt: skip
UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
LOWER = ["three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yahtzee", "chance"]
POSITIONS = [1, 2, 3, 4, 5]


def is_yahtzee(dice: Dice) -> bool:
    return len(set(dice)) == 1


def has_run(dice: Dice, length: int) -> bool:
    return any(set(range(start, start + length)) <= set(dice) for start in dice)


def score_kind(dice: Dice, needed: int, rules: Rules) -> int:
    face = max(dice, key=dice.count)
    if dice.count(face) < needed:
        return 0
    return {"matching": face * dice.count(face), "all-five": sum(dice), "exact": face * needed}[rules["kinds"]]


def fits(box: str, dice: Dice, rules: Rules) -> bool:
    """Whether the dice earn a box that has a fixed value."""
    if box == "full_house":
        three_and_pair = sorted(dice.count(face) for face in set(dice)) == [2, 3]
        return three_and_pair or (is_yahtzee(dice) and rules["full_house"] == "five-alike-too")
    if box == "small_straight":
        return has_run(dice, 4)
    if box == "large_straight":
        return has_run(dice, 5) if rules["large_straight"] == "in-a-row" else len(set(dice)) == 5
    return is_yahtzee(dice)


def score_box(box: str, dice: Dice, rules: Rules, joker: bool = False) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    if box in ("three_of_a_kind", "four_of_a_kind"):
        return score_kind(dice, 3 if box == "three_of_a_kind" else 4, rules)
    if box == "chance":
        return sum(dice)
    return VALUES[box] if joker or fits(box, dice, rules) else 0


def earns_yahtzee_bonus(dice: Dice, sheet: Sheet) -> bool:
    return is_yahtzee(dice) and sheet.get("yahtzee", 0) > 0


def offers(dice: Dice, sheet: Sheet, rules: Rules) -> dict[str, int]:
    """Everything that the player may choose with these dice, and what each choice would score."""
    boxes = [box for box in UPPER + LOWER if box not in sheet]
    joker = rules["jokers"] == "forced" and is_yahtzee(dice) and "yahtzee" in sheet
    if joker:  # it must go in its own upper box, or else in a lower box, or else anywhere
        own_box = [box for box in boxes if box == UPPER[dice[0] - 1]]
        boxes = own_box or [box for box in boxes if box in LOWER] or boxes
    choices = {box: score_box(box, dice, rules, joker) for box in boxes}
    if rules["misfit"] == "refused":
        choices = {box: points for box, points in choices.items() if points > 0}
    if rules["yahtzee_bonus"] == "by-code" and earns_yahtzee_bonus(dice, sheet):
        choices["yahtzee_bonus"] = VALUES["yahtzee_bonus"]
    if rules["skip"] != "none":
        choices["skip"] = 0
    return choices


def sheet_after(choice: str, dice: Dice, sheet: Sheet, rules: Rules) -> Sheet:
    after = dict(sheet)
    if choice == "skip":
        return after
    if choice != "yahtzee_bonus":
        after[choice] = offers(dice, sheet, rules)[choice]
    if choice == "yahtzee_bonus" or (rules["yahtzee_bonus"] == "automatic" and earns_yahtzee_bonus(dice, sheet)):
        after["yahtzee_bonus"] = sheet.get("yahtzee_bonus", 0) + VALUES["yahtzee_bonus"]
    if rules["upper_bonus"] == "paid" and sum(after.get(box, 0) for box in UPPER) >= VALUES["upper_bonus_from"]:
        after["upper_bonus"] = VALUES["upper_bonus"]
    return after


def total(sheet: Sheet) -> int:
    return sum(sheet.values())


def codes_in_use(rules: Rules) -> dict[str, int]:
    codes = dict(CODES)
    if rules["chance_code"] == "swapped":
        codes["yahtzee"], codes["chance"] = codes["chance"], codes["yahtzee"]
    if rules["yahtzee_bonus"] == "automatic":
        del codes["yahtzee_bonus"]
    if rules["skip"] == "none":
        del codes["skip"]
    return codes


def read_positions(text: str) -> list[int] | None:
    """The positions in 1 3 5, 1,3,5, 135 or [1 3 5]. Nothing, or 0, names no position. None means a bad reply."""
    digits = [character for character in text if character not in "[], \t"]
    if digits == ["0"]:
        return []
    return sorted({int(digit) for digit in digits}) if set(digits) <= set("12345") else None


# ---- Display: plain text anywhere, with colour and drawings on a terminal that has prompt_toolkit ----

ASCII_DRAWING = str.maketrans("┌┐└┘─│●", "++++-|o")
PIPS = {
    1: ("     ", "  ●  ", "     "), 2: ("●    ", "     ", "    ●"), 3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"), 5: ("●   ●", "  ●  ", "●   ●"), 6: ("●   ●", "●   ●", "●   ●"),
}  # fmt: skip


def terminal_is_fancy() -> bool:
    """Whether prompt_toolkit is installed, and there is a real terminal for it to draw on."""
    try:
        on_terminal = os.isatty(sys.stdin.fileno()) and os.isatty(sys.stdout.fileno())
        return on_terminal and os.environ.get("TERM") != "dumb" and bool(importlib.import_module("prompt_toolkit"))
    except (ImportError, OSError):
        return False


FANCY = terminal_is_fancy()


def say(text: str = "", style: str = "", end: str = "\n") -> None:
    """Print a line, in colour where that works. prompt_toolkit leaves the colour out when NO_COLOR is set."""
    if not FANCY:
        print(text, end=end)
        return
    from prompt_toolkit import print_formatted_text
    from prompt_toolkit.formatted_text import FormattedText

    if not sys.stdout.encoding.lower().startswith("utf"):
        text = text.translate(ASCII_DRAWING)
    print_formatted_text(FormattedText([(style, text)]), end=end)


def name(box: str) -> str:
    return box.replace("_", " ").capitalize()


def describe_totals(sheets: list[Sheet]) -> str:
    comma = ", " if len(sheets) <= 3 else ",\n"  # more would not fit on one line
    return comma.join(f"Player {number} has {total(sheet)}" for number, sheet in enumerate(sheets, start=1))


def show_intro(rules: Rules) -> None:
    again = "any of them" if rules["second_reroll"] == "official" else "those same dice"
    say("YAHTZEE", "bold")
    say("Roll five dice and reroll the ones you choose.")
    say(f"You may reroll {again} once more.")
    say(f"Then score them in a box. The highest total after {TURNS} turns wins.")
    say("Type q at any prompt to quit.")


def show_dice(dice: Dice) -> None:
    say("Dice: " + " ".join(str(face) for face in dice), "bold")
    if FANCY:
        say(" ".join(f"┌── {position} ──┐" for position in POSITIONS), "ansicyan")
        for row in range(3):
            say(" ".join(f"│ {PIPS[face][row]} │" for face in dice), "ansicyan")
        say(" ".join(["└───────┘"] * len(dice)), "ansicyan")


def sheet_row(box: str, code: int, sheet: Sheet, choices: dict[str, int]) -> tuple[str, str]:
    """The text of a box on the score sheet, and its style."""
    label = f"{'' if BOX_KEYS == 'names' else code:>4}  {name(box):<17}"
    if box in choices:
        return f"{label}would score {choices[box]}", "ansigreen" if choices[box] else ""
    return label + (f"holds {sheet[box]}" if box in sheet else "not available"), "ansibrightblack"


def show_sheet(sheet: Sheet, choices: dict[str, int], rules: Rules) -> None:
    rows = [sheet_row(box, code, sheet, choices) for box, code in codes_in_use(rules).items()]
    heading = "      " if BOX_KEYS == "names" else "Code  "
    if not FANCY:
        say("\n".join([f"{heading}Box"] + [text for text, _ in rows]))
        return
    # Two columns, so that the dice stay in view on a small screen.
    upper, lower = rows[: len(UPPER)], rows[len(UPPER) :]
    if rules["upper_bonus"] == "paid":
        so_far = sum(sheet.get(box, 0) for box in UPPER)
        upper.append((f"      Towards the bonus: {so_far} of {VALUES['upper_bonus_from']}", "italic"))
    say(f"{heading}Upper box".ljust(39) + f"{heading}Lower box", "bold")
    for (left, left_style), right in itertools.zip_longest(upper, lower, fillvalue=("", "")):
        say(left.ljust(39), left_style, end="")
        say(*right)


def show_points(player: int, choice: str, before: Sheet, after: Sheet) -> None:
    if choice == "skip":
        say(f"Player {player} skips and scores 0.")
    for box in after:
        if after[box] != before.get(box):
            say(f"Player {player} scores {after[box] - before.get(box, 0)} for {name(box)}.", "bold ansiyellow")
    say(f"Total for Player {player}: {total(after)}")


def show_result(sheets: list[Sheet]) -> None:
    say(f"\nFinal totals: {describe_totals(sheets)}.")
    best = max(total(sheet) for sheet in sheets)
    leaders = [f"Player {number}" for number, sheet in enumerate(sheets, start=1) if total(sheet) == best]
    tie = "It is a tie: " + (" and " if len(leaders) <= 3 else " and\n").join(leaders) + "."
    say(f"{leaders[0]} wins!" if len(leaders) == 1 else tie, "bold ansigreen")


def show_banner() -> None:
    if SHOW_BANNER:
        for _ in range(10):
            say("*" * 20, "ansiyellow")


# ---- Input ----


class Quit(Exception):
    """Someone typed q."""


def ask(question: str, accept: Callable[[str], bool], reminder: str, toolbar: str, menu: dict[str, str]) -> str:
    """Ask until the reply is accepted. The menu holds replies to complete, each with a description."""

    def is_valid(text: str) -> bool:
        return text.strip().lower() == "q" or accept(text.strip())

    if FANCY:
        from prompt_toolkit import prompt
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.validation import Validator

        completer = WordCompleter(list(menu), meta_dict=menu) if menu else None
        validator = Validator.from_callable(is_valid, reminder, True)
        reply = prompt(
            question, validator=validator, completer=completer, bottom_toolbar=toolbar, reserve_space_for_menu=4
        )
    else:
        while not is_valid(reply := input(question)):
            say(reminder)
    if reply.strip().lower() == "q":
        raise Quit
    return reply.strip()


def ask_positions(toolbar: str) -> list[int]:
    """The positions to reroll, whether the player names those or the others."""
    question = "Positions to reroll (1-5, such as 1 3 5), or Enter to keep all: "
    if REROLL_KEYS == "keep":
        question = "Positions to keep (1-5, such as 1 3 5), or Enter to reroll all: "
    reminder = "A position is a number from 1 to 5."
    named = read_positions(ask(question, lambda text: read_positions(text) is not None, reminder, toolbar, {})) or []
    return [position for position in POSITIONS if (position in named) != (REROLL_KEYS == "keep")]


def ask_about_die(position: int, is_second: bool, toolbar: str) -> bool:
    question = f"Reroll die {position}{' again' if is_second else ''}? Type 1 for yes or 0 for no: "
    return ask(question, lambda text: text in ("0", "1"), "Please type 1 or 0.", toolbar, {}) == "1"


def ask_reroll(allowed: list[int], is_second: bool, toolbar: str) -> list[int]:
    if REROLL_KEYS == "each-die" or (REROLL_KEYS == "course" and is_second):
        return [position for position in allowed if ask_about_die(position, is_second, toolbar)]
    return [position for position in ask_positions(toolbar) if position in allowed]


def ask_box(choices: dict[str, int], rules: Rules, toolbar: str) -> str:
    word = "name" if BOX_KEYS == "names" else "code"
    keys = {box: name(box).lower() if word == "name" else str(code) for box, code in codes_in_use(rules).items()}
    boxes = {keys[box]: box for box in choices}
    if "yahtzee_bonus" in choices:  # the key of Yahtzee claims the bonus too
        boxes[keys["yahtzee"]] = "yahtzee_bonus"
    menu = {key: f"{name(box)}: {choices[box]}" for key, box in boxes.items()}
    question = f"Type the {word} of a box: "
    reminder = f"That {word} is not available. Choose an open box from the sheet."
    reply = ask(question, lambda text: text.lower() in boxes, reminder, f"{toolbar} | Tab: {word}s", menu)
    return boxes[reply.lower()]


# ---- The game ----


def roll(dice: Dice, positions: list[int]) -> Dice:
    """Roll the dice at these positions, and show all five."""
    rolled = list(dice)
    for position in positions:
        rolled[position - 1] = random.randint(1, 6)
    if positions:
        show_dice(rolled)
    return rolled


def roll_for_turn(rules: Rules, toolbar: str) -> Dice:
    dice = roll([0] * 5, POSITIONS)
    rerolled = ask_reroll(POSITIONS, False, toolbar)
    if not rerolled:
        return dice
    dice = roll(dice, rerolled)
    allowed = POSITIONS if rules["second_reroll"] == "official" else rerolled
    return roll(dice, ask_reroll(allowed, True, toolbar))


def play_turn(turn: int, player: int, sheets: list[Sheet], rules: Rules) -> Sheet:
    """Returns the player's sheet after the turn."""
    sheet = sheets[player - 1]
    standing = describe_totals(sheets) if len(sheets) <= 2 else f"Player {player} has {total(sheet)}"
    toolbar = f" Turn {turn}/{TURNS} | {standing} | q: quit"
    while True:
        say(f"\nPlayer {player}, turn {turn} of {TURNS}", "bold ansimagenta")
        dice = roll_for_turn(rules, toolbar)
        choices = offers(dice, sheet, rules)
        show_sheet(sheet, choices, rules)
        choice = ask_box(choices, rules, toolbar)
        after = sheet_after(choice, dice, sheet, rules)
        show_points(player, choice, sheet, after)
        if choice != "skip" or rules["skip"] == "uses-turn":
            return after


def play_game(players: int, rules: Rules) -> None:
    sheets: list[Sheet] = [{} for _ in range(players)]
    try:
        for turn in range(1, TURNS + 1):
            for player in range(1, players + 1):
                sheets[player - 1] = play_turn(turn, player, sheets, rules)
    except (Quit, EOFError, KeyboardInterrupt):
        say(f"\nGame stopped. {describe_totals(sheets)}.")
    else:
        show_result(sheets)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play Yahtzee.")
    parser.add_argument("--players", type=int, default=2, choices=range(1, 21), metavar="N", help="1 to 20 (default 2)")
    parser.add_argument("--rules", default="course", choices=["course", "official"], help="official is the boxed game")
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same dice")
    options = parser.parse_args(arguments)
    if options.seed is not None:  # otherwise Python picks a new seed for every run
        random.seed(options.seed)

    rules = OFFICIAL_RULES if options.rules == "official" else COURSE_RULES
    show_intro(rules)
    play_game(options.players, rules)
    show_banner()


if __name__ == "__main__":
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a garbled key is then just a wrong key
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        main()
