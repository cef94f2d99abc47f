# Dice are objects that roll when they are made, before the names are asked. Each turn has a menu, a zero is
# confirmed, a remark is picked at random, and the score card has subtotals.
import random


class Die:
    def __init__(self):
        self.roll()

    def roll(self):
        self.face = int(random.random() * 6) + 1


class Card:
    def __init__(self, name):
        self.name = name
        self.rows = {}
        self.yahtzees = 0

    def top(self):
        return sum(v for k, v in self.rows.items() if k < 7)

    def bottom(self):
        return sum(v for k, v in self.rows.items() if k > 7) + 100 * self.yahtzees

    def total(self):
        return self.top() + self.bottom() + (35 if self.top() > 62 else 0)


def worth(code, faces):
    counts = sorted(faces.count(f) for f in set(faces))
    text = "".join(map(str, sorted(set(faces))))
    table = {
        10: sum(faces) * (counts[-1] > 2),
        11: sum(faces) * (counts[-1] > 3),
        12: 25 * (counts == [2, 3]),
        13: 30 * ("1234" in text or "2345" in text or "3456" in text),
        14: 40 * (text in ("12345", "23456")),
        15: 50 * (counts == [5]),
        16: sum(faces),
    }
    return table[code] if code > 6 else code * faces.count(code)


def show():
    print("  #1  #2  #3  #4  #5")
    print("".join(f" [{d.face}]" for d in dice))


def choose(card):
    faces = [d.face for d in dice]
    while True:
        text = input("Category? ")
        if text == "19":
            return
        if not text.isdigit() or int(text) not in [1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16]:
            print(text, "is not a category")
        elif int(text) in card.rows:
            print("Already used")
        else:
            points = worth(int(text), faces)
            if points == 0 and input("That scores nothing. Are you sure? (y/n) ") != "y":
                continue
            if len(set(faces)) == 1 and card.rows.get(15) == 50:
                card.yahtzees += 1
            card.rows[int(text)] = points
            print(random.choice(["Nice.", "Not bad!", "Hmm.", "Onward!", "Bold."]))
            return


dice = [Die() for _ in range(5)]
cards = [Card(input(f"Name of player {n + 1}: ")) for n in range(int(input("Number of players: ")))]
for turn in range(13):
    for card in cards:
        print(f"--- {card.name} ---")
        for d in dice:
            d.roll()
        show()
        print("1) Reroll some dice\n2) Score these dice")
        choice = input("Choice: ")
        while choice not in ("1", "2"):
            choice = input("Choice: ")
        if choice == "1":
            loose = [dice[int(p) - 1] for p in input("Which dice? (like 1,2,5) ").split(",")]
            for d in loose:
                d.roll()
            show()
            if input("Reroll again? 1 for yes, 0 for no: ") == "1":
                for p in input("Which of those? (like 1,2,5) ").split(","):
                    if dice[int(p) - 1] in loose:
                        dice[int(p) - 1].roll()
                show()
        choose(card)
        print(f"Upper {card.top()} | Lower {card.bottom()} | Total {card.total()}")
best = max(cards, key=Card.total)
print(f"Congratulations {best.name}, you win with {best.total()}!")
input("Press Enter to exit")
print("\n".join(["*" * 20] * 10))
