"""Yahtzee that checks and confirms everything. Sample Student Prudence, CMPT 120 D100."""
import random
from scoring import BOXES, points_for


def ask_option(prompt, options):
    while True:
        reply = input(prompt).strip().lower()
        if reply in options:
            return reply
        print(f"Sorry, '{reply}' is not one of the options. Please try again.")


def ask_positions():
    while True:
        parts = input("Please enter the positions (1-5) to reroll, separated by commas, or 0 to keep all: ").replace(",", " ").split()
        if parts in ([], ["0"]):
            return []
        if all(p in ("1", "2", "3", "4", "5") for p in parts) and len(set(parts)) == len(parts):
            return sorted(int(p) - 1 for p in parts)
        print("Sorry, each position must be from 1 to 5 and appear only once.")


def choose_box(dice, sheet):
    print("Available: " + "; ".join(f"{c} = {n}" for c, n in BOXES.items() if c not in sheet) + "; 17 = Yahtzee bonus; 19 = Skip")
    while True:
        try:
            code = int(input("Please enter a box code: "))
        except ValueError:
            print("Sorry, that is not a whole number.")
            continue
        if code == 19:
            return 0
        if code == 17:
            if sheet.get(15) == 50 and len(set(dice)) == 1:
                return 100
            print("Sorry, you are not entitled to the bonus.")
        elif code not in BOXES:
            print("Sorry, there is no such box.")
        elif code in sheet:
            print("Sorry, that box is already filled.")
        elif ask_option(f"You chose {BOXES[code]}. This cannot be undone. Confirm? (y/n): ", ("y", "n")) == "y":
            sheet[code] = points_for(code, dice)
            return sheet[code]


def main():
    names = []
    while len(names) < 2:
        name = input(f"Please enter a name for player {len(names) + 1}: ").strip()
        if not name or name in names:
            print("Sorry, names must be different and not blank.")
        elif ask_option(f"You typed '{name}'. Is that correct? (y/n): ", ("y", "n")) == "y":
            names.append(name)
    sheets = {name: {} for name in names}
    totals = dict.fromkeys(names, 0)

    for turn in range(1, 14):
        for name in names:
            print(f"\nIt is now {name}'s turn ({turn} of 13).")
            dice = [random.randint(1, 6) for _ in range(5)]
            print("Your dice are:", dice)
            positions = ask_positions()
            if positions:
                print("Understood. Rerolling position(s)", ", ".join(str(p + 1) for p in positions))
                for p in positions:
                    dice[p] = random.randint(1, 6)
                print("Your dice are:", dice)
                for p in positions:
                    if ask_option(f"Position {p + 1} shows {dice[p]}. Enter 1 to roll it again or 0 to keep it: ", ("0", "1")) == "1":
                        dice[p] = random.randint(1, 6)
                print("Your final dice are:", dice)
            earned = choose_box(dice, sheets[name])
            totals[name] += earned
            print(f"Recorded: {earned} point(s). {name}'s total went from {totals[name] - earned} to {totals[name]}.")

    print("\nThe game is complete.")
    for name in names:
        print(f"Final total for {name}: {totals[name]}")
    if len(set(totals.values())) == 1:
        print("The result is a tie.")
    else:
        print(f"The winner is {max(totals, key=totals.get)}.")
    for _ in range(10):
        print("*" * 20)


if __name__ == "__main__":
    main()
