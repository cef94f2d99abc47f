# student eight, 3/11/25, cs 1 sec 9
# fifty. my roommate and i actually use this to settle who does the dishes
import random
from collections import Counter

print("ok so. u take turns rolling 2 dice, first to 50 wins, loser does the dishes")
print("doubles = 5 pts, double 6 = 25 (!!), double 3 = back to 0 lol. quitting = losing")
me = input("type the name of whoever's going first: ").strip().lower() or "top bunk"
them = input("and type the other name: ").strip().lower() or "bottom bunk"
if them == me: them = "other " + them
me, them = "@" + me, "@" + them
mine = theirs = dry = 0
seen = Counter()
slang = {1: "snake eyes", 2: "two 2s", 3: "two 3s", 4: "two 4s", 5: "two 5s", 6: "two 6s"}

while 1:
    reply = input("\n" + me + " u rolling? (y = roll, n = quit) ").lower()[:1]
    if reply == "n":
        print("wow ok", me, "ragequit so", them, "wins")
        break
    if reply != "y":
        print("??")
        continue
    dice = [random.randint(1, 6) for _ in "12"]
    seen.update(dice)
    if len(set(dice)) == 2:
        dry += 1
        print("u got a %d and a %d," % tuple(dice), random.choice(["mid", "rip", "0/10", "nothingburger", "L"]))
        if dry % 8 == 0: print("thats %d rolls with no doubles btw" % dry)
    else:
        dry = 0
        print("WAIT u got", slang[dice[0]])
        if 3 in dice: mine = 0; print("its so over")
        elif 6 in dice: mine += 25; print("we are so back")
        else: mine += 5; print("+5 ill take it")
    # whoever is ahead gets listed first
    (high, leader), (low, behind) = sorted([(mine, me), (theirs, them)], reverse=True)
    if high == low: print("score: ur both on", high)
    else: print(f"score: {leader} {high} > {behind} {low} (gap of {high - low})")
    if mine >= 50:
        print(f"\ngg {them}, sponge is by the sink. congrats {me} u won w {mine} pts")
        break
    # swap seats
    me, them, mine, theirs = them, me, theirs, mine

if seen:
    print("dice stats nobody asked for:")
    for face in sorted(seen): print(f"  {face}s came up {seen[face]}x")
print(("*" * 20 + "\n") * 10 + "k bye")
