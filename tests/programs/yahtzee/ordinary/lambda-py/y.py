# Sample Student. solo yahtzee; skip replays the turn
import random
from collections import Counter

top = lambda d: Counter(d).most_common(1)[0]
B = {str(n): (f"{n}s", lambda d, n=n: n * d.count(n)) for n in range(1, 7)}
B.update({
    "10": ("3k", lambda d: top(d)[0] * top(d)[1] * (top(d)[1] >= 3)),
    "11": ("4k", lambda d: top(d)[0] * top(d)[1] * (top(d)[1] >= 4)),
    "12": ("house", lambda d: 25 * (sorted(Counter(d).values()) == [2, 3])),
    "13": ("small", lambda d: 30 * any(set(range(a, a + 4)) <= set(d) for a in (1, 2, 3))),
    "14": ("large", lambda d: 40 * (len(set(d)) == 5)),
    "15": ("yahtzee", lambda d: 50 * (len(set(d)) == 1)),
    "16": ("chance", lambda d: sum(d)),
})
FACES = range(1, 7)
sheet, total, left = {}, 0, 13
while left:
    d = random.choices(FACES, k=5)
    print(f"\n{left} to go\n{d}")
    idx = sorted({int(x) - 1 for x in input("reroll (positions 1-5, space separated; enter=none)> ").split() if x in list("12345")})
    if idx:
        for i in idx: d[i] = random.choice(FACES)
        print(d)
        for i in [i for i in idx if input(f"pos {i + 1} again (1/0)> ") == "1"]: d[i] = random.choice(FACES)
        print(d)
    ok = {c: B[c][0] for c in B if c not in sheet}
    if sheet.get("15") == 50 and len(set(d)) == 1: ok["17"] = "bonus"
    ok["19"] = "skip"
    print(" ".join(f"{c}:{name}" for c, name in ok.items()))
    while (c := input("box code> ").strip()) not in ok: print("no")
    if c == "19":
        print(f"+0 = {total}, replay")
        continue
    p = 100 if c == "17" else sheet.setdefault(c, B[c][1](d))
    total += p
    left -= 1
    print(f"+{p} = {total}")
print("final:", total)
print(*["*" * 20] * 10, sep="\n")
