# Kniffel gegen den Computer. Würfel als Wörter; die Punkte stehen erst nach dem Zug des Computers da.
from random import randint

WORT = ["", "eins", "zwei", "drei", "vier", "fünf", "sechs"]
FELDER = [1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16]


def punkte(feld, w):
    oft = max(w, key=w.count)
    n = w.count(oft)
    if feld < 7:
        return w.count(feld) * feld
    if feld == 10:
        return 3 * oft if n >= 3 else 0
    if feld == 11:
        return 4 * oft if n >= 4 else 0
    if feld == 12:
        return 25 if n == 3 and len(set(w)) == 2 else 0
    if feld == 13:
        return 30 if any(set(range(a, a + 4)) <= set(w) for a in (1, 2, 3)) else 0
    if feld == 14:
        return 40 if n == 1 else 0
    if feld == 15:
        return 50 if n == 5 else 0
    return sum(w)


def zeige(w):
    print("Gewürfelt:", ", ".join(WORT[x] for x in w))


block = {}
ich = er = 0
for runde in range(1, 14):
    print("\nRunde", runde)
    w = [randint(1, 6) for _ in range(5)]
    zeige(w)
    neu = []
    while True:
        p = input("Welcher Würfel soll neu geworfen werden? (fertig = weiter) ")
        if p == "fertig":
            break
        if p in ("1", "2", "3", "4", "5"):
            neu.append(int(p) - 1)
            w[int(p) - 1] = randint(1, 6)
    zeige(w)
    for p in neu:
        if input(f"Würfel {p + 1} nochmal? 1 ja, 0 nein: ") == "1":
            w[p] = randint(1, 6)
            zeige(w)
    while True:
        feld = int(input("Feld: "))
        if feld == 19:
            break
        if feld == 17 and block.get(15) and punkte(15, w):
            ich += 100
            break
        if feld in FELDER and feld not in block:
            block[feld] = punkte(feld, w)
            ich += block[feld]
            break
        print("Das geht nicht.")
    seine = [randint(1, 6) for _ in range(5)]
    er += punkte(FELDER[runde - 1], seine)
    print("Der Computer würfelt", seine)
    print("Stand: du", ich, "- Computer", er)
print("Du gewinnst!" if ich > er else "Der Computer gewinnt!" if er > ich else "Unentschieden")
for _ in range(10):
    print("*" * 20)
