"""One prompt takes every command. Two players, whose boxes are never marked as used."""
import random


def worth(box, dice):
    counts = sorted(dice.count(face) for face in set(dice))
    faces = "".join(str(face) for face in sorted(set(dice)))
    upper = {name: face * dice.count(face) for face, name in enumerate("ones twos threes fours fives sixes".split(), 1)}
    return (upper | {
        "3 of a kind": sum(dice) * (counts[-1] > 2), "4 of a kind": sum(dice) * (counts[-1] > 3),
        "full house": 25 * (counts == [2, 3]), "small straight": 30 * any(run in faces for run in ("1234", "2345", "3456")),
        "large straight": 40 * (faces in ("12345", "23456")), "yahtzee": 50 * (counts == [5]), "chance": sum(dice),
    }).get(box)


print("Say 'toss 1 4 5' to toss those again, or 'book full house' to fill a box.")
print("The others are ones to sixes, 3 of a kind, 4 of a kind, small straight, large straight, yahtzee and chance.")
totals = [0, 0]
for turn in range(26):
    print(f"Player {turn % 2 + 1}, go ahead")
    dice, tosses = [random.randint(1, 6) for _ in range(5)], 1
    while True:
        print(*dice)
        verb, _, rest = input("What will you do now? ").partition(" ")
        if verb == "toss" and tosses < 3:
            dice = [random.randint(1, 6) if str(place) in rest else die for place, die in enumerate(dice, 1)]
            tosses += 1
        elif verb == "book" and worth(rest, dice) is not None:
            break
    totals[turn % 2] += worth(rest, dice)
    print(f"Player {turn % 2 + 1}'s score is {totals[turn % 2]}")
print("It ends", totals[0], "to", totals[1])
