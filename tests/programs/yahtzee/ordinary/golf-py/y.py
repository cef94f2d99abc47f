# N. O. Body, cs1, yahtzee
from random import choice
from collections import Counter
F = [1,2,3,4,5,6]
names = dict(zip(F+[10,11,12,13,14,15,16,17,19], "1s 2s 3s 4s 5s 6s 3kind 4kind house small large yahtzee chance bonus skip".split()))
def show(d): print("dice", *[chr(0x267f+x) for x in d])
def val(c, d):
    k = sorted(Counter(d).values()); s = set(d)
    if c < 7: return c*d.count(c)
    return {10: sum(d)*(k[-1]>2), 11: sum(d)*(k[-1]>3), 12: 25*(k==[2,3]),
            13: 30*any({a,a+1,a+2,a+3} <= s for a in (1,2,3)), 14: 40*(len(s)==5),
            15: 50*(len(s)==1), 16: sum(d), 17: 100}[c]
box = dict.fromkeys(names, 0); done = set(); n = 0
while n < 13:
    d = [choice(F) for i in range(5)]
    print(f"\n{13-n} turns left"); show(d)
    p = sorted({int(x) for x in input("reroll which (1-5, spaces between, blank=none)? ").split() if x in ("1","2","3","4","5")})
    for i in p: d[i-1] = choice(F)
    if p: show(d)
    for i in p:
        if input(f"#{i} again (1/0)? ").strip() == "1":
            d[i-1] = choice(F); show(d)
    print(" ".join(f"{c}:{names[c]}" for c in names if c not in done))
    while True:
        c = input("box code? ").strip()
        c = int(c) if c.isdigit() else 0
        if c not in names or c in done: print("nope")
        elif c == 17 and not (box[15] and len(set(d)) == 1): print("nope")
        else: break
    if c == 19:
        print("skipped, redo the turn"); continue
    v = val(c, d); box[c] += v; n += 1
    if c != 17: done.add(c)
    print(f"+{v} (total {sum(box.values())})")
print("final", sum(box.values()))
for i in range(10): print("*"*20)
