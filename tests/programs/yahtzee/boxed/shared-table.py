"""Shows one table for both players after each round, with a letter in each open cell and no total until the end."""
import random

BOXES = "ones,twos,threes,fours,fives,sixes,three of a kind,four of a kind,full house,small straight,large straight,yahtzee,chance".split(",")


def worth(box, dice):
    counts = sorted(dice.count(face) for face in set(dice))
    faces = "".join(str(face) for face in sorted(set(dice)))
    upper = [face * dice.count(face) for face in range(1, 7)]
    return [*upper, sum(dice) * (counts[-1] > 2), sum(dice) * (counts[-1] > 3), 25 * (counts == [2, 3]),
            30 * any(run in faces for run in ("1234", "2345", "3456")), 40 * (faces in ("12345", "23456")),
            50 * (counts == [5]), sum(dice)][box]


def throw():
    dice = [random.randint(1, 6) for _ in range(5)]
    print("Dice:", *dice)
    for _ in range(2):
        places = input("Positions to reroll, or Enter for none: ").split()
        if not places:
            break
        dice = [random.randint(1, 6) if str(place) in places else die for place, die in enumerate(dice, 1)]
        print("Dice:", *dice)
    return dice


def total(sheet):
    return sum(sheet.values()) + 35 * (sum(sheet[box] for box in range(6)) >= 63)


sheets = [{}, {}]
for _ in range(13):
    for player, sheet in enumerate(sheets, 1):
        print(f"Player {player} throws.")
        dice = throw()
        while not (key := input("Row, from 1 to 13: ")).isdigit() or int(key) - 1 not in set(range(13)) - set(sheet):
            print("Choose an open row.")
        sheet[int(key) - 1] = worth(int(key) - 1, dice)
    for box, name in enumerate(BOXES):
        print(f"{box + 1:<4}{name:<18}", *(f"{sheet.get(box, 'o'):>6}" for sheet in sheets))
for player, sheet in enumerate(sheets, 1):
    print(f"Player {player} has a total of {total(sheet)}.")
