# war but its my two cats =^.^=
import random, time

ORDER = "2 3 4 5 6 7 8 9 10 J Q K A".split()
box = [r + s for r in ORDER for s in "♠♥♦♣"]
random.shuffle(box)
cats = {"Mochi": {"paw": box[::2], "couch": []},
        "Sir Beans": {"paw": box[1::2], "couch": []}}
GLOATS = ["{w} swats the cards under the couch!", "{l} got distracted by a moth, so {w} takes them",
          "{w} sits on the cards. they belong to {w} now", "{l} loses this one and pretends not to care",
          "{w} used up 1 of 9 lives for that but it was worth it"]


def stash(cat):
    return len(cats[cat]["paw"]) + len(cats[cat]["couch"])


def bap(cat):
    c = cats[cat]
    if c["paw"] == []:
        print(f"   *{cat} digs the won cards out from under the couch*")
        c["paw"], c["couch"] = c["couch"], []
        random.shuffle(c["paw"])
    floor.append(c["paw"].pop())
    return floor[-1]


def reveal():
    m, b = bap("Mochi"), bap("Sir Beans")
    print(f"   (=^.^=)ﾉ [{m}]  Mochi")
    print(f"   (=o.o=)ﾉ [{b}]  Sir Beans")
    return ORDER.index(m[:-1]) - ORDER.index(b[:-1])


def nap(words):
    print("\n" + words)
    for _ in range(10):
        print("*" * 20)
    raise SystemExit


def poke(question):
    if input(question).strip() != "1":
        nap("both cats fell asleep in a sunbeam. bye!! 💤")


print("🐾 C A T F I G H T 🐾")
input("press enter to wake up the cats ")
while True:
    poke("\n1 to pounce, anything else for naptime :3 ")
    floor = []
    diff = reveal()
    while diff == 0:
        print("   HISS" + "S" * random.randint(1, 6) + " its a tie, WAR!! 😾")
        small, big = sorted(cats, key=stash)
        if stash(small) < 4:
            print(f"🐟 Mochi x{stash('Mochi')}   🐟 Sir Beans x{stash('Sir Beans')}")
            if stash(small) == stash(big):
                nap("nobody has enough cards so its a draw. treats for everyone")
            nap(f"{small} doesnt have enough cards to fight and hides in the tub.\n👑 {big} wins and is TOP CAT 👑")
        poke("   type 1 for claws out (anything else for naptime) ")
        for cat in cats:
            for _ in range(3):
                bap(cat)
        print("   📦📦📦 each, face down...")
        time.sleep(0.2)
        diff = reveal()
    w, l = ("Mochi", "Sir Beans") if diff > 0 else ("Sir Beans", "Mochi")
    cats[w]["couch"] += floor
    print("   " + random.choice(GLOATS).format(w=w, l=l))
    print(f"🐟 Mochi x{stash('Mochi')}   🐟 Sir Beans x{stash('Sir Beans')}")
    if stash(l) == 0:
        nap(f"{l} has nothing left and is yelling about it.\n👑 {w} wins and is TOP CAT 👑")
