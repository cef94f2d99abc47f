# Riley Notreal
# COP 1000 - War, you against the computer
import os
import random
import time
from collections import deque


class Card:
    LETTERS = {11: "J", 12: "Q", 13: "K", 14: "A"}

    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

    def picture(self):
        label = self.LETTERS.get(self.rank, str(self.rank))
        return [".-------.", "|{:<7}|".format(label), "|   {}   |".format(self.suit),
                "|{:>7}|".format(label), "'-------'"]


class Game:
    def __init__(self):
        deck = [Card(r, s) for s in "SHDC" for r in range(2, 15)]
        random.shuffle(deck)
        self.you = deque(deck[:26])
        self.cpu = deque(deck[26:])

    def flip(self, pot):
        mine, theirs = self.you.popleft(), self.cpu.popleft()
        pot.extend([mine, theirs])
        print("   You        Computer")
        for left, right in zip(mine.picture(), theirs.picture()):
            print(left + "     " + right)
        return mine.rank - theirs.rank

    def turn(self):
        """Plays one turn. Gives back False if the user quits in a war."""
        pot = []
        lead = self.flip(pot)
        while lead == 0 and self.you and self.cpu:
            print("Same rank... WAR!!!")
            if input("Type 1 or press Enter to fight the war (other keys quit): ") not in ("1", ""):
                return False
            # both put down as many as the shorter hand can
            down = min(3, len(self.you) - 1, len(self.cpu) - 1)
            for i in range(down):
                pot.append(self.you.popleft())
                pot.append(self.cpu.popleft())
            print("Face down on each side:", "[#] " * down or "nothing")
            time.sleep(0.5)
            lead = self.flip(pot)
        if lead == 0:
            print("No card left to fight the war with!")
            lead = len(self.you) - len(self.cpu)
        if lead > 0:
            print("You win this round :)")
            self.you.extend(pot)
        elif lead < 0:
            print("The computer wins this round :(")
            self.cpu.extend(reversed(pot))
        print("Your cards: {} | Computer's cards: {}".format(len(self.you), len(self.cpu)))
        return True


def main():
    os.system("cls")
    print("Let's play WAR! High card wins and aces are the best.")
    input("Press Enter to deal...")
    game = Game()
    while game.you and game.cpu:
        key = input("\nFlip? (1 = yes, any other key = stop) ")
        if key != "1" or not game.turn():
            print("OK, bye!")
            break
    else:
        if game.you:
            print("The computer is out of cards. YOU WIN THE GAME!")
        elif game.cpu:
            print("You are out of cards. THE COMPUTER WINS THE GAME!")
        else:
            print("Nobody has any cards, so it is a draw.")
    print("\n".join(["*" * 20] * 10))


if __name__ == "__main__":
    main()
