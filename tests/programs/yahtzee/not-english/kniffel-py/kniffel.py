# Erika Musterfrau, Einführung in Python, Übungsgruppe 4
# Yahtzee (Kniffel) für zwei
from random import randrange

FELDER = {1: "Einser", 2: "Zweier", 3: "Dreier", 4: "Vierer", 5: "Fünfer", 6: "Sechser",
          10: "Dreierpasch", 11: "Viererpasch", 12: "Full House", 13: "Kleine Straße",
          14: "Große Straße", 15: "Kniffel", 16: "Chance", 17: "Kniffel-Bonus", 19: "Aussetzen"}


def wurf():
    return randrange(6) + 1


def werten(w, code):
    oft = max(w, key=w.count)
    anzahl = w.count(oft)
    if code <= 6:
        return sum(x for x in w if x == code)
    if code == 10 and anzahl >= 3 or code == 11 and anzahl >= 4:
        return oft * anzahl
    if code == 12 and anzahl == 3 and len(set(w)) == 2:
        return 25
    if code == 13 and any(set(range(a, a + 4)) <= set(w) for a in (1, 2, 3)):
        return 30
    if code == 14 and len(set(w)) == 5:
        return 40
    if code == 15 and anzahl == 5:
        return 50
    if code == 16:
        return sum(w)
    return 0


def wuerfeln():
    w = [wurf() for _ in range(5)]
    print("1. Wurf:", w)
    while True:
        text = input("Welche Würfel neu? Positionen 1-5 mit Komma (z.B. 1,4), leer = alle behalten: ")
        teile = [t.strip() for t in text.split(",") if t.strip() not in ("", "0")]
        if all(t in ("1", "2", "3", "4", "5") for t in teile):
            break
        print("Ungültige Eingabe.")
    neu = sorted({int(t) - 1 for t in teile})
    if not neu:
        return w
    for i in neu:
        w[i] = wurf()
    print("2. Wurf:", w)
    nochmal = []
    for i in neu:
        antwort = ""
        while antwort not in ("0", "1"):
            antwort = input(f"Würfel {i + 1} noch einmal werfen? (1 = ja, 0 = nein) ").strip()
        if antwort == "1":
            nochmal.append(i)
    for i in nochmal:
        w[i] = wurf()
    if nochmal:
        print("3. Wurf:", w)
    return w


def eintragen(w, block):
    print("Frei:", ", ".join(f"{c}={n}" for c, n in FELDER.items() if c not in block))
    while True:
        try:
            code = int(input("Nummer des Feldes eingeben: "))
        except ValueError:
            code = 0
        if code not in FELDER:
            print("Dieses Feld gibt es nicht.")
        elif code in block:
            print("Das Feld ist schon belegt.")
        elif code == 19:
            return 0
        elif code == 17:
            if block.get(15) == 50 and len(set(w)) == 1:
                return 100
            print("Der Bonus steht dir nicht zu.")
        else:
            block[code] = werten(w, code)
            return block[code]


namen = [input(f"Name von Spieler {n} eingeben: ") or f"Spieler {n}" for n in (1, 2)]
bloecke = [{}, {}]
summen = [0, 0]
for runde in range(1, 14):
    for s in (0, 1):
        print(f"\n### Runde {runde}/13: {namen[s]} ist dran ###")
        punkte = eintragen(wuerfeln(), bloecke[s])
        summen[s] += punkte
        print(f"{punkte} Punkte für {namen[s]} (insgesamt {summen[s]})")

print("\nEndstand")
for name, summe in zip(namen, summen):
    print(f"{name}: {summe} Punkte")
if summen[0] == summen[1]:
    print("Unentschieden!")
else:
    print(namen[summen.index(max(summen))], "hat gewonnen!")
for _ in range(10):
    print("*" * 20)
