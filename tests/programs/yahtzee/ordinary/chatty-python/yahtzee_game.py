"""
Intro to Programming, final project
Yahtzee Night! A friendly game for two people.
"""
import random
import time

FACES = "⚀⚁⚂⚃⚄⚅"
BOXES = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes",
         10: "Three of a Kind", 11: "Four of a Kind", 12: "Full House",
         13: "Small Straight", 14: "Large Straight", 15: "Yahtzee", 16: "Chance"}
CHEERS = ["Nice one!", "Way to go!", "Keep it up!", "Looking good!"]


def show_rules():
    print("\nYou each get 13 turns with 5 dice. Pick some dice to reroll, and then you")
    print("can reroll those same dice 1 more time. A full house is worth 25, the straights")
    print("are 30 and 40, and a Yahtzee is 50 (100 for each one after that!).")
    print("Whoever has the most points at the end wins.\n")


def show_dice(words, dice):
    time.sleep(0.2)
    print(words, "  ".join(FACES[d - 1] for d in dice))


def score_for(code, dice):
    top = max(dice, key=dice.count)
    counts = sorted(dice.count(d) for d in set(dice))
    if code <= 6:
        return dice.count(code) * code
    if code == 10 and counts[-1] >= 3:
        return top * counts[-1]
    if code == 11 and counts[-1] >= 4:
        return top * counts[-1]
    if code == 12 and counts in ([2, 3], [5]):
        return 25
    if code == 13 and any(set(range(s, s + 4)) <= set(dice) for s in (1, 2, 3)):
        return 30
    if code == 14 and len(counts) == 5:
        return 40
    if code == 15 and counts == [5]:
        return 50
    if code == 16:
        return sum(dice)
    return 0


def ask_positions():
    while True:
        text = input("Which dice would you like to reroll? Type their positions like 1 2 5,\n"
                     "or just hit Enter if you love them all: ")
        parts = text.replace(",", " ").split()
        if all(p in ("1", "2", "3", "4", "5") for p in parts):
            return sorted(set(int(p) - 1 for p in parts))
        print("Oops! Positions go from 1 to 5, with spaces in between.")


def roll_dice(name):
    input(f"{name}, press Enter to shake the cup... ")
    dice = [random.randint(1, 6) for _ in range(5)]
    show_dice("You rolled:", dice)
    chosen = ask_positions()
    if not chosen:
        print("Keeping them all, bold move!")
        return dice
    for i in chosen:
        dice[i] = random.randint(1, 6)
    show_dice("Now you have:", dice)
    for i in chosen:
        which = ["first", "second", "third", "fourth", "fifth"][i]
        answer = ""
        while answer not in ("0", "1"):
            answer = input(f"One last try for the {which} die? (1 = yes please, 0 = no thanks) ").strip()
        if answer == "1":
            dice[i] = random.randint(1, 6)
    show_dice("Your final dice:", dice)
    return dice


def choose_box(card, dice):
    print("\nHere is your scorecard:")
    for code, label in BOXES.items():
        if code in card:
            print(f"  [{code:>2}] {label:.<20} ✔ {card[code]}")
        else:
            print(f"  [{code:>2}] {label:.<20} open (worth {score_for(code, dice)} now)")
    print("  [17] Yahtzee Bonus\n  [19] Skip this turn")
    bonus_ok = card.get(15) == 50 and len(set(dice)) == 1
    while True:
        try:
            code = int(input("Where do you want to put this roll? Type the code: "))
        except ValueError:
            print("Hmm, I need a number there.")
            continue
        if code == 19:
            return 0
        if code in (15, 17) and bonus_ok:
            print("WOW, ANOTHER YAHTZEE!!! 🎉")
            return 100
        if code == 17:
            print("Nice try! You need a Yahtzee now and a 50 in your Yahtzee box.")
        elif code not in BOXES:
            print("Sorry, I don't know that code. Have another go!")
        elif code in card:
            print(f"You already used {BOXES[code]}, pick a different one!")
        else:
            card[code] = score_for(code, dice)
            return card[code]


def play():
    names = [input(f"Player {n}, what's your name? ").strip() or f"Player {n}" for n in (1, 2)]
    cards = [{}, {}]
    totals = [0, 0]
    for turn in range(1, 14):
        print(f"\n~*~*~*~ ROUND {turn} OF 13 ~*~*~*~")
        for p in range(2):
            dice = roll_dice(names[p])
            points = choose_box(cards[p], dice)
            totals[p] += points
            cheer = random.choice(CHEERS) if points else "Better luck next time."
            print(f"{cheer} That's {points} points, {names[p]}, which brings you up to {totals[p]}.\n")
    print("And that's the game! Drumroll please...")
    for p in range(2):
        print(f"  {names[p]} finished with {totals[p]} points.")
    if totals[0] == totals[1]:
        print("It's a tie, would you believe it?")
    else:
        winner = totals.index(max(totals))
        print(f"Sorry {names[1 - winner]}, but {names[winner]} wins by {abs(totals[0] - totals[1])}! 🏆")


def main():
    print("🎲 Welcome to Yahtzee Night! 🎲")
    if input("Would you like to read the rules first? (y/n) ").lower().startswith("y"):
        show_rules()
    play()
    while input("Do you want to play again? (y/n) ").lower().startswith("y"):
        play()
    print("Thanks so much for playing!")
    for _ in range(10):
        print("*" * 20)


if __name__ == "__main__":
    main()
