# nyahtzee!! three cats knock dice off a table for treats
# extra yahtzees give their 100 automatically like in the real box (no jokers tho)
import random, time, os
from collections import Counter

PAWS = " ⚀⚁⚂⚃⚄⚅"
MOODS = ["*purrs*", "*stares at the wall*", "*sits on the score sheet*", "*has 9 lives and wastes one*", "*zoomies*"]


def most(d): return Counter(d).most_common(1)[0]


BOWLS = {str(n): (w, lambda d, n=n: n * d.count(n))
         for n, w in enumerate("ones twos threes fours fives sixes".split(), 1)}
BOWLS["10"] = ("3 of a kind", lambda d: sum(d) * (most(d)[1] >= 3))
BOWLS["11"] = ("4 of a kind", lambda d: sum(d) * (most(d)[1] >= 4))
BOWLS["12"] = ("full house", lambda d: 25 * (sorted(Counter(d).values()) == [2, 3]))
BOWLS["13"] = ("smol straight", lambda d: 30 * any(set(range(a, a + 4)) <= set(d) for a in (1, 2, 3)))
BOWLS["14"] = ("long straight", lambda d: 40 * (len(set(d)) == 5 and max(d) - min(d) == 4))
BOWLS["15"] = ("nyahtzee", lambda d: 50 * (len(set(d)) == 1))
BOWLS["16"] = ("chance", sum)


class Cat:
    def __init__(me, name):
        me.name, me.eaten, me.snacks, me.d = name, {}, 0, [0] * 5

    def treats(me):
        return sum(me.eaten.values()) + me.snacks

    def swat(me, which):
        for w in which:
            me.d[w - 1] = random.choice([1, 2, 3, 4, 5, 6])
        time.sleep(0.05)
        print("  =^.^=  " + "  ".join(PAWS[x] for x in me.d) + "   " + random.choice(MOODS))

    def pick(me):
        said = input("which dice get swatted again? positions like 2 4 5, or enter to loaf ~ ").replace(",", " ").split()
        if said == ["0"]:
            return []
        if all(s in ("1", "2", "3", "4", "5") for s in said):
            return sorted(set(map(int, said)))
        print("mrrp? only 1 to 5 pls")
        return me.pick()

    def again(me, w):
        a = input(f"bap die #{w} one more time? 1 = yes 0 = nah ~ ").strip()
        return a == "1" if a in ("0", "1") else me.again(w)

    def dinner(me):
        code = input("pick a bowl by its number (19 = nap and skip) ~ ").strip()
        if code == "19":
            print(f"{me.name} naps. no treats zzz")
            return
        if code not in BOWLS:
            print("hiss!! not a bowl")
            return me.dinner()
        if code in me.eaten:
            print("hiss!! u licked that one clean already")
            return me.dinner()
        extra = me.eaten.get("15") == 50 and len(set(me.d)) == 1
        me.eaten[code] = BOWLS[code][1](me.d)
        print(f"nom nom, {me.eaten[code]} treats from the {BOWLS[code][0]} bowl")
        if extra:
            me.snacks += 100
            print("ANOTHER NYAHTZEE?! 100 bonus treats fall from the sky ✨")


cats = [Cat("Mochi"), Cat("Biscuit"), Cat("Sir Beans")]
print("welcome to the cat cafe ♡ grab two friends, everyone is a cat now")
for hour in range(13):
    for cat in cats:
        input(f"\n🐾 {cat.name}'s turn ({hour + 1}/13), press enter to wake up ")
        if os.name == "nt":
            os.system("cls")
        else:
            print("\n" * 3)
        cat.swat([1, 2, 3, 4, 5])
        picked = cat.pick()
        if picked:
            cat.swat(picked)
            picked = [w for w in picked if cat.again(w)]
            if picked:
                cat.swat(picked)
        for k, (what, f) in BOWLS.items():
            if k not in cat.eaten:
                print(f"   ({k}) {what} → {f(cat.d)} 🐟")
        cat.dinner()
        print(f"{cat.name}'s tummy: {cat.treats()} treats")

print("\nthe cafe is closing!! weigh-in time")
for cat in cats:
    print(f"  {cat.name} ate {cat.treats()} treats")
best = max(c.treats() for c in cats)
print("👑 roundest cat:", " & ".join(c.name for c in cats if c.treats() == best))
print(("*" * 20 + "\n") * 10 + "thx for playing, go pet a real cat")
