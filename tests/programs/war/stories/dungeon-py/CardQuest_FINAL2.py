# CARD QUEST: it's War but it's a boss fight
# your deck is your life bar. TODO add potions
import os
from random import randrange, choice


class Fighter:
    def __init__(s, title):
        s.title = title
        s.deck = []
        s.loot = []
        s.hits = 0

    def hp(s):
        return len(s.deck) + len(s.loot)

    def draw(s):
        if s.deck == []:
            while s.loot:
                s.deck.append(s.loot.pop(randrange(len(s.loot))))
            print("  ~ " + s.title + " equips the loot bag ~")
        return s.deck.pop()

    def attack(s):
        c = s.draw()
        print(">", s.title, "casts", choice(SPELLS), "with", c["name"], "(power " + str(c["power"]) + ")")
        return c

    def bar(s):
        n = (s.hp() + 1) // 2
        print(s.title.ljust(12), "[" + "█" * n + "░" * (26 - n) + "]", str(s.hp()) + "/52 cards")


SPELLS = ["Fireball", "Ice Lance", "Mild Insult", "Pocket Sand", "Thunderclap"]
box = []
for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
    p = 2
    for r in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
        box.append({"name": str(r) + " of " + suit, "power": p})
        p = p + 1

print("*" * 34)
print("*      C A R D   Q U E S T       *")
print("*" * 34)
hero = Fighter(input("Enter thy name, adventurer: ").strip() or "Hero")
boss = Fighter("Goblin King")
for i in range(26):
    hero.deck.append(box.pop(randrange(len(box))))
    boss.deck.append(box.pop(randrange(len(box))))
print("A wild Goblin King appears!")
hero.bar()
boss.bar()

dead = []
while dead == []:
    print()
    cmd = input("Command?  1 = FIGHT   any other key = RUN : ")
    if cmd == "":
        continue
    if cmd != "1":
        print("Got away safely!")
        break
    os.system("cls" if os.name == "nt" else "clear")
    h = hero.attack()
    b = boss.attack()
    floor = [h, b]
    combo = 0
    while h["power"] == b["power"]:
        combo += 1
        print("!!! CLASH x" + str(combo) + " !!!")
        if hero.hp() < 4 or boss.hp() < 4:
            dead = [f for f in (hero, boss) if f.hp() == min(hero.hp(), boss.hp())]
            for f in dead:
                print(f.title, "doesn't have enough cards to clash!")
                floor += f.deck + f.loot
                f.deck, f.loot = [], []
            break
        input("Press Enter to charge up 3 face-down cards...")
        for i in range(3):
            floor += [hero.draw(), boss.draw()]
        h = hero.attack()
        b = boss.attack()
        floor += [h, b]
    if dead:
        for f in (hero, boss):
            if f not in dead:
                f.loot += floor
    elif h["power"] > b["power"]:
        print(boss.title, "takes", len(floor) // 2, "damage!")
        hero.loot += floor
        hero.hits += 1
    else:
        print(hero.title, "takes", len(floor) // 2, "damage!")
        boss.loot += floor
        boss.hits += 1
    hero.bar()
    boss.bar()
    dead = [f for f in (hero, boss) if f.hp() == 0]

if len(dead) == 2:
    print("DOUBLE K.O. It's a draw")
elif dead == [boss]:
    print(boss.title, "has fainted.", hero.title, "is victorious!")
elif dead == [hero]:
    print(hero.title, "has fainted.", boss.title, "is victorious!")
print("XP earned:", hero.hits * 15)
for i in range(10):
    for j in range(20):
        print("*", end="")
    print()
