"""Keeps dice after a count, waits for a silent Enter, takes letters for boxes, and prints both cards with no total.

A small straight with a 6 on top scores nothing.
"""
import random

ROWS = dict(zip("123456TQMpgyh", "Un Deux Trois Quatre Cinq Six riple uadruple aison etite rande atzy asard".split()))


def worth(key, dice):
    counts = sorted(dice.count(face) for face in set(dice))
    faces = "".join(str(face) for face in sorted(set(dice)))
    if key.isdigit():
        return int(key) * dice.count(int(key))
    return {"T": sum(dice) * (counts[-1] > 2), "Q": sum(dice) * (counts[-1] > 3), "M": 25 * (counts == [2, 3]),
            "p": 30 * faces.endswith(("1234", "2345", "3456")), "g": 40 * (faces in ("12345", "23456")),
            "y": 50 * (counts == [5]), "h": sum(dice)}[key]


names = [input(f"Enter name for player {number}\n") for number in (1, 2)]
cards = [{}, {}]
for turn in range(26):
    card, dice = cards[turn % 2], [random.randint(1, 6) for _ in range(5)]
    print(names[turn % 2], "has", *dice)
    for _ in range(2):
        if input("Throw again? (Y/N) ") != "Y":
            break
        count = int(input("How many stay on the table? "))
        dice = [dice[int(input("The place of one that stays: ")) - 1] for _ in range(count)]
        print("Those stay.")
        input()
        dice += [random.randint(1, 6) for _ in range(5 - count)]
        print("Now", *dice)
    print("\n".join(f"({key}){rest}" if key.isalpha() else f"({key}) {rest}" for key, rest in ROWS.items()))
    while (key := input("Which row gets them? ")) not in ROWS or key in card:
        print("Not that one.")
    card[key] = worth(key, dice)
    for each in cards:
        print("\n".join(f"row {key}{rest} holds {each[key]}" for key, rest in ROWS.items() if key in each))
for name, card in zip(names, cards):
    print(name, "ends on", sum(card.values()) + 35 * (sum(card[key] for key in "123456") >= 63))
