# CAT WAR!!! starring my cats
import random, os

cats = [{"name": "Miso", "face": "🐱"}, {"name": "Toast", "face": "😼"}]
pretty = {11: "J", 12: "Q", 13: "K", 14: "A"}
moods = ["purrs", "knocks a cup off the table", "does zoomies at 3am", "sits in a box", "wants second dinner"]
record = {"Miso": 0, "Toast": 0}


def show(card):
    return "〔" + str(pretty.get(card[0], card[0])) + card[1] + "〕"


def total(cat):
    return len(cat["paw"]) + len(cat["stash"])


def grab(cat):
    if cat["paw"] == []:
        cat["paw"] = cat["stash"]
        cat["stash"] = []
        random.shuffle(cat["paw"])
        print("   ~", cat["name"], "digs the stash out from under the couch ~")
    return cat["paw"].pop()


def bowls():
    for cat in cats:
        n = total(cat)
        print(cat["name"].ljust(6) + "█" * (n // 2) + "░" * (26 - n // 2), f"{n}/52 ({n / 52:.0%})")


def fight(floor):
    up = [grab(cats[0]), grab(cats[1])]
    floor = floor + up
    print(cats[0]["face"], "Miso", show(up[0]), "⚡", show(up[1]), "Toast", cats[1]["face"])
    if up[0][0] == up[1][0]:
        print("HISSSSS!! CAT FIGHT (war)")
        if total(cats[0]) < 4 or total(cats[1]) < 4:
            if total(cats[0]) == total(cats[1]):
                return "draw"
            scared, brave = sorted(cats, key=total)
            print(scared["name"], "doesnt have enough cards and hides under the bed")
            brave["stash"] += floor + scared["paw"] + scared["stash"]
            scared["paw"], scared["stash"] = [], []
            return
        for swat in "bap", "bap", "BAP":
            floor += [grab(cats[0]), grab(cats[1])]
            print("   🐾", swat, "🐾")
        return fight(floor)
    top = cats[up.index(max(up))]
    top["stash"] += floor
    print(top["name"], "steals", len(floor), "cards and", random.choice(moods))


def game():
    deck = random.sample([(v, s) for v in range(2, 15) for s in "♠♥♦♣"], 52)
    cats[0].update(paw=deck[:26], stash=[])
    cats[1].update(paw=deck[26:], stash=[])
    while True:
        key = input("pounce? (1 = yes, any other key = nap time) ")
        if key != "1":
            print("everyone fell asleep zzz")
            return False
        os.system("cls" if os.name == "nt" else "clear")
        result = fight([])
        bowls()
        if result == "draw":
            print("both cats ran out so its a draw. the dog gets the sunny spot")
            return True
        for me, other in (cats, cats[::-1]):
            if total(other) == 0:
                record[me["name"]] += 1
                print("👑", me["name"].upper(), "WINS THE SUNNY SPOT!!! sorry", other["name"], "ur still a good kitty")
                return True


print(r"""
 /\_/\    CAT    /\_/\
( o.o )   WAR   ( -.- )
""")
while True:
    pick = input("type p to play or h for help: ").lower()
    if pick == "p":
        break
    if pick == "h":
        print("big card eats little card. A is biggest. same card = cat fight, 3 down 1 up")
while game():
    if input("rematch? (y/n) ").lower() != "y":
        break
print("sunny spots so far:", record)
print(("*" * 20 + "\n") * 10)
