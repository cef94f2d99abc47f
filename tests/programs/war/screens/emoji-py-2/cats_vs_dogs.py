# Sample Student Whiskers :3   CS 5, section 1
# WAR but it's cats vs dogs
import os
import random
import time
from collections import deque

os.system("")  # makes the colours work on my Windows laptop
PINK, CYAN, OFF = "\033[95m", "\033[96m", "\033[0m"
FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}


def show(card):
    return f"{FACES.get(card[0], card[0])}{card[1]}"


def one_game():
    box = [(n, s) for n in range(2, 15) for s in "♥♦♣♠"]
    cat, dog = deque(), deque()
    while box:
        cat.append(box.pop(random.randrange(len(box))))
        dog.append(box.pop(random.randrange(len(box))))

    while cat and dog:
        key = input("\n🐾 type 1 to pounce (any other key = nap time, game over) ")
        if key != "1":
            print("zzz... everybody naps 😴")
            return False
        print(f"before the scuffle: 🐱 Cat holds {len(cat)} cards, 🐶 Dog holds {len(dog)} cards")
        rug = []
        while True:
            c, d = cat.popleft(), dog.popleft()
            rug += [c, d]
            print(f"{PINK}Cat{OFF} ➜ {show(c)}   {show(d)} ⬅ {CYAN}Dog{OFF}")
            if c[0] != d[0] or not cat or not dog:
                break
            print("💥 omg a tie!! WAR!!")
            input("press Enter to hide cards under the rug and flip ")
            for paw in (cat, dog):
                for _ in range(min(3, len(paw) - 1)):
                    rug.append(paw.popleft())
            time.sleep(0.2)
        random.shuffle(rug)
        if c[0] > d[0] or (c[0] == d[0] and cat):
            cat.extend(rug)
            print(f"meow! Cat snatches {len(rug)} cards")
        elif d[0] > c[0] or dog:
            dog.extend(rug)
            print(f"woof! Dog fetches {len(rug)} cards")

    if cat:
        print("🏆 Dog is out of cards, Cat wins the whole game!!")
    elif dog:
        print("🏆 Cat is out of cards, Dog wins the whole game!!")
    else:
        print("nobody has cards?? it's a draw")
    return True


print("✨ CATS vs DOGS ✨ high card takes both, aces are the best")
while one_game() and input("again? (y/n) ") == "y":
    pass
for _ in range(10):
    print("*" * 20)
