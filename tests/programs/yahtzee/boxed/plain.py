"""A right solo game by the boxed rules. The tests give it other habits by replacing `choose`, or a line or two."""
import random

BOXES = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Three of a Kind", "Four of a Kind", "Full House",
         "Small Straight", "Large Straight", "Yahtzee", "Chance"]
EVERY_DIE = {0, 1, 2, 3, 4}


def worth(box, dice):
    counts = sorted(dice.count(face) for face in set(dice))
    longest = max(length for length in range(1, 6) for low in dice if set(range(low, low + length)) <= set(dice))
    lower = [sum(dice) * (counts[-1] > 2), sum(dice) * (counts[-1] > 3), 25 * (counts == [2, 3]), 30 * (longest > 3),
             40 * (longest > 4), 50 * (counts == [5]), sum(dice)]
    return (box + 1) * dice.count(box + 1) if box < 6 else lower[box - 6]


def places(words):
    return {int(word) - 1 for word in words if word in ("1", "2", "3", "4", "5")}


def choose(dice, held):
    return places(input("Dice to reroll, or Enter for none: ").split())


def ask_box(sheet):
    while True:
        print(*(f"{box + 1}. {name}" for box, name in enumerate(BOXES)), sep="\n")
        reply = input("Which box? ")
        if reply.isdigit() and int(reply) - 1 in set(range(13)) - set(sheet):
            return int(reply) - 1


def play():
    sheet, bonuses = {}, 0
    while len(sheet) < 13:
        held = set()
        dice = [random.randint(1, 6) for _ in range(5)]
        print("You have", dice)
        for _ in range(2):
            if not (rolling := choose(dice, held)):
                break
            for place in rolling:
                dice[place] = random.randint(1, 6)
            print("You have", dice)
        if len(set(dice)) == 1 and sheet.get(11):
            bonuses += 100
            print("Bonus: 100")
        box = ask_box(sheet)
        sheet[box] = worth(box, dice)
        print("That is worth", sheet[box])
    total = sum(sheet.values()) + bonuses + 35 * (sum(sheet[box] for box in range(6)) >= 63)
    print("Total:", total)


play()
