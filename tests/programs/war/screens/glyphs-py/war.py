# War in Unicode cards. Every step of a war takes the turn key, and the deck is sorted by random keys.
import random

FACES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 1]


def glyph(card):
    return chr(0x1F0A0 + 16 * (card // 13) + FACES[card % 13])


def game():
    deck = sorted(range(52), key=lambda _: random.random())
    red, blue, pot = deck[:26], deck[26:], []
    while red and blue:
        if input("1) go on  other) stop\n") != "1":
            return
        if pot:
            down = min(3, len(red) - 1, len(blue) - 1)
            for _ in range(down):
                pot += [red.pop(), blue.pop()]
        r, b = red.pop(), blue.pop()
        pot += [r, b]
        if r % 13 == b % 13:
            news = "War!"
        else:
            random.shuffle(pot)
            (red if r % 13 > b % 13 else blue)[:0] = pot
            news = "Red takes it." if r % 13 > b % 13 else "Blue takes it."
            pot = []
        print(f"Red {glyph(r)}  {glyph(b)} Blue  {news}")
        print(f"[{len(red)} - {len(blue)}]")
    print("All square" if not red and not blue else "Red rules the table" if red else "Blue rules the table")


while True:
    game()
    if input("Enter 1 for a fresh deck or 0 to leave: ") != "1":
        break
for row in range(10):
    print("*" * 20)
