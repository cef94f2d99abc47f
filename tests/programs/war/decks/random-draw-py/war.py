# Every card is pulled at random from the hand, so no deal can be staged by its order alone.
import random

names = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
deck = [value for value in range(2, 15) for suit in range(4)]
one = []
for i in range(26):
    card = random.choice(deck)
    deck.remove(card)
    one.append(card)
two = deck


def pull(hand):
    return hand.pop(random.randrange(len(hand)))


def show(value):
    return f"{names[value]} ({value})" if value in names else str(value)


while one and two:
    if input("Press 1 to draw or any other key to quit: ") != "1":
        break
    a, b = pull(one), pull(two)
    pot = [a, b]
    print(f"Player One got a {show(a)}. Player Two got a {show(b)}.")
    while a == b and len(one) > 3 and len(two) > 3:
        for i in range(4):
            a, b = pull(one), pull(two)
            pot += [a, b]
        print(f"WAR! Player One turns a {show(a)}. Player Two turns a {show(b)}.")
    if a == b:
        print("Someone is too short for the war.")
        break
    (one if a > b else two).extend(pot)
    print("Player One:", len(one), "cards")
    print("Player Two:", len(two), "cards")
if len(one) == len(two):
    print("It is a tie.")
else:
    print("Player One" if len(one) > len(two) else "Player Two", "wins!")
print("********************\n" * 10)
