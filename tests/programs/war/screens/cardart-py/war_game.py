# War! by Notareal Person, Intro to Python section 5, Nov 2 2026
import random
from collections import deque

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def show(mine, theirs):
    print("  You        Computer")
    print("┌─────┐      ┌─────┐")
    print(f"│{mine[0]:<2}   │      │{theirs[0]:<2}   │")
    print(f"│  {mine[1]}  │      │  {theirs[1]}  │")
    print("└─────┘      └─────┘")


def battle(you, cpu, pot):
    """Flips a card each and returns the hand that gets the pot (None for a draw)."""
    mine, theirs = you.popleft(), cpu.popleft()
    pot += [mine, theirs]
    show(mine, theirs)
    gap = RANKS.index(mine[0]) - RANKS.index(theirs[0])
    if gap != 0:
        return you if gap > 0 else cpu
    print("Whoa, they match. I declare WAR!")
    if not you or not cpu:
        print("Uh oh, somebody has nothing left to fight with.")
        return you or cpu or None
    down = min(3, len(you) - 1, len(cpu) - 1)
    print(f"We each put {down} face down and flip the next one...")
    for _ in range(down):
        pot += [you.popleft(), cpu.popleft()]
    return battle(you, cpu, pot)


def main():
    print("Hi there! Let's play War, you against me, the computer :)")
    if input("Need the rules first? (yes/no) ").lower().startswith("y"):
        print("We each flip a card and the higher one keeps both. Aces are high.")
        print("Ties start a war. Run out of cards and you lose!")
    deck = [(rank, suit) for suit in "♠♥♦♣" for rank in RANKS]
    deck = random.sample(deck, len(deck))
    you, cpu = deque(deck[0::2]), deque(deck[1::2])

    while you and cpu:
        if input("\nReady? Hit 1 to flip, or any other key if you've had enough: ").strip() != "1":
            print("Okay, thanks for playing!")
            break
        pot = []
        taker = battle(you, cpu, pot)
        if taker is None:
            print("We both ran out, so it's a draw!")
            break
        random.shuffle(pot)
        taker.extend(pot)
        print("Nice, that one's yours!" if taker is you else "Ha, the computer takes that one!")
        print(f"You're holding {len(you)} cards and the computer is holding {len(cpu)}.")
    else:
        print("You won the whole game!!" if you else "The computer won the whole game. Better luck next time!")
    print("\n".join(["*" * 20] * 10))


main()
