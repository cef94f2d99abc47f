"""Shows the filled boxes on one line that grows. A full house scores 20, and also strikes out an open large straight."""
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


sheet, struck = {}, set()
for turn in range(13):
    dice = throw()
    free = [name for box, name in enumerate(BOXES) if box not in sheet and (name not in struck or turn == 12)]
    print("Open:", ", ".join(free))
    while (name := input("Which box? ")) not in free:
        print("That is not open.")
    box = BOXES.index(name)
    sheet[box] = worth(box, dice)
    if name == "full house" and sheet[box]:
        sheet[box] = 20
        struck.add("large straight")
    print("So far:", "; ".join(f"{BOXES[box]} = {sheet[box]}" for box in sorted(sheet)))
print("Final score:", total(sheet))
