"""Yahtzee with a baseball box score. Stats major, sorry. VISITORS bat first."""
import random
import statistics as st
import sys

ROWS = dict(zip([1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16],
                "1s|2s|3s|4s|5s|6s|3-kind|4-kind|Full house|Sm str|Lg str|Yahtzee|Chance".split("|")))
TEAMS = ("VISITORS", "HOME")


def banner_and_exit():
    for _ in range(10):
        print("".center(20, "*"))
    sys.exit()


def prompt(text):
    reply = input(text + " [q quits]: ").strip().lower()
    if reply == "q":
        print("Game called on account of rain.")
        banner_and_exit()
    return reply


def pitch(dice, slots, number):
    for s in slots:
        dice[s] = int(random.random() * 6) + 1
    print(f"Pitch {number}: {dice}   (sum {sum(dice.values())}, mean {st.mean(dice.values()):.1f})")


def runs(code, x):
    mode = max(x, key=x.count)
    k, u = x.count(mode), set(x)
    return {10: 3 * mode if k >= 3 else 0,
            11: 4 * mode if k >= 4 else 0,
            12: 25 if k == 5 or (k == 3 and len(u) == 2) else 0,
            13: 30 if any({a, a + 1, a + 2, a + 3} <= u for a in u) else 0,
            14: 40 if len(u) == 5 else 0,
            15: 50 if k == 5 else 0,
            16: sum(x)}.get(code, code * x.count(code))


def score(log, team):
    return sum(r for t, c, r in log if t == team)


def scoreboard(log):
    print("         " + "".join(f"{i:>4}" for i in range(1, 14)) + " |    R")
    for team in TEAMS:
        line = [r for t, c, r in log if t == team]
        print(f"{team:<9}" + "".join(f"{r:>4}" for r in line + ["-"] * (13 - len(line))) + f" | {score(log, team):>4}")


def at_bat(log, team):
    dice = {}
    pitch(dice, range(1, 6), 1)
    while True:
        raw = prompt("Dice to reroll by position, comma separated, blank for none").replace(",", " ").split()
        if set(raw) <= set("012345"):
            break
        print("Foul ball.")
    slots = sorted({int(r) for r in raw} - {0})
    if slots:
        pitch(dice, slots, 2)
        swing = []
        for s in slots:
            a = None
            while a not in ("0", "1"):
                a = prompt(f"Die {s} has a {(6 - dice[s]) / 6:.0%} chance to go up. Reroll it again (1) or hold (0)")
            if a == "1":
                swing.append(s)
        if swing:
            pitch(dice, swing, 3)
    x = list(dice.values())
    filled = {c: r for t, c, r in log if t == team}
    print("Open: " + ", ".join(f"{c}={ROWS[c]}" for c in ROWS if c not in filled) + ", 17=Bonus, 19=Skip")
    while True:
        raw = prompt("Category code")
        code = int(raw) if raw.isdecimal() else -1
        if code == 19:
            return code, 0
        if code == 17 and filled.get(15) == 50 and runs(15, x):
            return code, 100
        if code in ROWS and code not in filled:
            return code, runs(code, x)
        print("The umpire says no.")


while True:
    log = []
    for inning in range(1, 14):
        for half, team in zip(("Top", "Bottom"), TEAMS):
            print(f"\n{half} of inning {inning}: {team} batting")
            log.append((team, *at_bat(log, team)))
            scoreboard(log)
    v, h = (score(log, t) for t in TEAMS)
    print(f"\nFINAL: VISITORS {v}, HOME {h}")
    print("Tie game." if v == h else f"W: {TEAMS[h > v]}   L: {TEAMS[h < v]}")
    for team in TEAMS:
        line = [r for t, c, r in log if t == team]
        print(f"  {team}: {st.mean(line):.2f} per inning, sd {st.stdev(line):.2f}, best {max(line)}, scoreless {line.count(0)}")
    if prompt("Doubleheader? (y/n)") != "y":
        banner_and_exit()
