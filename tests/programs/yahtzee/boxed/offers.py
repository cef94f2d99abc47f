"""Every prompt is a numbered menu, and the boxes' menu holds only those that the dice fit. Dice go by their faces."""
import random

UPPER = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]


def worths(dice):
    counts = sorted(dice.count(face) for face in set(dice))
    longest = max(length for length in range(1, 6) for low in dice if set(range(low, low + length)) <= set(dice))
    return {name: face * dice.count(face) for face, name in enumerate(UPPER, 1)} | {
        "Three of a Kind": sum(dice) * (counts[-1] > 2), "Four of a Kind": sum(dice) * (counts[-1] > 3),
        "Full House": 25 * (counts == [2, 3]), "Short Straight": 30 * (longest > 3), "Long Straight": 40 * (longest > 4),
        "Yahtzee": 50 * (counts == [5]), "Chance": sum(dice),
    }


def pick(options):
    print("Pick one:", *(f"{number}: {option}" for number, option in enumerate(options, 1)), sep="\n")
    while not (reply := input()).isdigit() or not 0 < int(reply) <= len(options):
        pass
    return options[int(reply) - 1]


sheet = {}
while len(sheet) < 13:
    while pick(["Roll the dice", "Look at my sheet", "Count my boxes"]) != "Roll the dice":
        print(len(sheet), "filled:", *sheet)
    dice = [random.randint(1, 6) for _ in range(5)]
    for _ in range(2):
        print(dice)
        if pick(["Swap a few", "Stand"]) == "Stand":
            break
        print("Type each face to give up, and then -1.")
        while (face := input()) != "-1":
            if face.isdigit() and int(face) in dice:
                dice.remove(int(face))
                print(dice)
        dice += [random.randint(1, 6) for _ in range(5 - len(dice))]
    print(dice)
    still_open = {box: points for box, points in worths(dice).items() if box not in sheet}
    box = pick([box for box in still_open if still_open[box]] or list(still_open))
    sheet[box] = still_open[box]
    print("That is worth", sheet[box])
print("In all:", sum(sheet.values()) + 35 * (sum(sheet[box] for box in UPPER) >= 63))
