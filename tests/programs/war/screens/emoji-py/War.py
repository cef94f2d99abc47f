# Riley Notreal -- CS 1 -- War with card art!!
import random, time
from collections import deque

class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit
        self.power = {"J": 11, "Q": 12, "K": 13, "A": 14}.get(rank) or int(rank)

def show(c1, c2):
    print("  North      South")
    print(" ┌─────┐    ┌─────┐")
    print(f" │{c1.rank:<5}│    │{c2.rank:<5}│")
    print(f" │  {c1.suit}  │ vs │  {c2.suit}  │")
    print(f" │{c1.rank:>5}│    │{c2.rank:>5}│")
    print(" └─────┘    └─────┘")

def battle(north, south, pot):
    c1, c2 = north.popleft(), south.popleft()
    pot += [c1, c2]
    show(c1, c2)
    if c1.power != c2.power:
        return "North" if c1.power > c2.power else "South"
    print("⚔️  WAR ⚔️")
    if min(len(north), len(south)) < 4:
        if len(north) == len(south):
            return None
        loser = north if len(north) < len(south) else south
        print("North" if loser is north else "South", "doesn't have enough troops for a war 😢")
        pot += loser
        loser.clear()
        return "South" if loser is north else "North"
    input("Press Enter to put 3 down and flip the next one...")
    for _ in range(3):
        pot += [north.popleft(), south.popleft()]
    time.sleep(0.5)
    return battle(north, south, pot)

def main():
    deck = [Card(r, s) for s in "♠♥♦♣" for r in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
    for _ in range(3):  # shuffle extra good
        random.shuffle(deck)
    north, south = deque(deck[:26]), deque(deck[26:])
    print("*" * 30 + "\n  NORTH vs SOUTH\n" + "*" * 30)
    if input("Need the rules? (y/n) ").lower() == "y":
        print("High card takes both, ace is best, ties go to war. Get all 52 to win.")
    streak, last = 0, None
    while input("[1] next card  [any other key] quit  > ").strip() == "1":
        pot = []
        who = battle(north, south, pot)
        if who is None:
            print("Both armies ran out, it's a draw")
            break
        random.shuffle(pot)
        (north if who == "North" else south).extend(pot)
        streak = streak + 1 if who == last else 1
        last = who
        print(who, random.choice(["snags it!", "takes this one!", "wins the round!"]))
        if streak > 2:
            print(f"🔥 {streak} in a row")
        print(f"Score: North {len(north)} | South {len(south)}")
        if not north or not south:
            print("🏆", "North" if north else "South", "is the champion!")
            break
    for _ in range(10):
        print("*" * 20)

main()
