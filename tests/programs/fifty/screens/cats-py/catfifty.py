# name: juniper oddsocks // date: oct 13 // class: cs105 sec 7
# description: fifty but its my cats. also has stats because i'm taking stats
import os
from collections import Counter
from itertools import cycle
from random import randrange, choice


class Nap(Exception): pass
class Dinner(Exception): pass


cats = [dict(name="Sir Beans", treats=0, swats=0, pairs=0),
        dict(name="Noodle", treats=0, swats=0, pairs=0)]
seen = Counter()
paw = lambda: randrange(6) + 1


def table():
    # whoever is ahead sits on top, like on the cat tree
    print("┌───────────┬───────┬─────────┬────────────────┐")
    print("│ cat       │ rolls │ doubles │ score (treats) │")
    for c in sorted(cats, key=lambda c: -c["treats"]):
        print("│ {name:<9} │ {swats:>5} │ {pairs:>7} │ {treats:>14} │".format(**c))
    print("└───────────┴───────┴─────────┴────────────────┘")


def swat(cat):
    while True:
        said = input(f"=^.^= {cat['name']}?? [m]eow to roll / [z]zz to quit ~ ").lower()[:1]
        if said == "m":
            break
        if said == "z" and input("fr?? u will lose (y/n) ~ ").lower().startswith("y"):
            raise Nap
    os.system("cls" if os.name == "nt" else "clear")
    dice = [paw(), paw()]
    seen.update(dice)
    cat["swats"] += 1
    print(cat["name"], choice(["yeets", "bonks", "slowly pushes"]), "the dice off the counter ->", dice)
    if len(set(dice)) == 1:
        cat["pairs"] += 1
        cat["treats"] += {6: 25, 3: -cat["treats"]}.get(dice[0], 5)
        print("VET VISIT. no more treats >:(" if 3 in dice else "nom nom nom :3")
    else:
        print(choice(["no treat. betrayal.", "*stares at wall*", "has never been fed in 9 lives"]))
    table()
    if cat["treats"] >= 50:
        raise Dinner


print(" /\\_/\\\n( o.o )  cat fifty\n > ^ <")
print("take turns rolling 2 dice. doubles = 5 treats, but 6+6 = 25 treats and 3+3 = lose all ur treats")
print("first cat to 50 wins!! if u quit the other cat wins. Sir Beans is older so he starts\n")
try:
    for cat, other in cycle([cats, cats[::-1]]):
        swat(cat)
except Nap:
    print(f"{cat['name']} fell asleep in a box so {other['name']} wins by being awake")
except Dinner:
    print(f"CONGRATS {cat['name']} u win with {cat['treats']} treats!!! {other['name']} is filing a complaint")

print("\n".join(["*" * 20] * 10))
if seen:
    print("nerd corner: how often each face came up")
    for face in sorted(seen):
        print(f"  face {face}: {seen[face]:3} times ({seen[face] / sum(seen.values()):.0%})")
print("ok bye")
