# Voorbeeld Student, Programmeren 1, Yahtzee
import random

VAKKEN = {1: "Enen", 2: "Tweeën", 3: "Drieën", 4: "Vieren", 5: "Vijven", 6: "Zessen", 10: "Drie gelijke",
          11: "Carré", 12: "Full house", 13: "Kleine straat", 14: "Grote straat", 15: "Yahtzee", 16: "Kans"}

def getal(vraag):
    while True:
        try:
            return int(input(vraag))
        except ValueError:
            print("Dat is geen getal")

def punten(code, worp):
    vaakst = max(worp, key=worp.count)
    aantal = worp.count(vaakst)
    rij = "".join(str(x) for x in sorted(set(worp)))
    if code <= 6: return worp.count(code) * code
    if code == 10 and aantal >= 3: return aantal * vaakst
    if code == 11 and aantal >= 4: return aantal * vaakst
    if code == 12 and (aantal == 5 or (aantal == 3 and len(rij) == 2)): return 25
    if code == 13 and ("1234" in rij or "2345" in rij or "3456" in rij): return 30
    if code == 14 and rij in ("12345", "23456"): return 40
    if code == 15 and aantal == 5: return 50
    if code == 16: return sum(worp)
    return 0

hoeveel = 0
while not 1 <= hoeveel <= 4:
    hoeveel = getal("Hoeveel spelers doen er mee? (1-4) ")
spelers = [{"naam": input(f"Typ de naam van speler {i + 1}: "), "blad": {}, "bonus": 0} for i in range(hoeveel)]

def totaal(s):
    return sum(s["blad"].values()) + s["bonus"]

for ronde in range(13):
    for s in spelers:
        print(f"\n{s['naam']} is aan de beurt, ronde {ronde + 1}")
        worp = [random.randrange(1, 7) for _ in range(5)]
        print("Je gooit", worp)
        tekst = input("Welke stenen opnieuw? Typ de posities aan elkaar (bv. 135), Enter = alles houden: ")
        opnieuw = [i for i in range(5) if str(i + 1) in tekst]
        if opnieuw:
            for i in opnieuw:
                worp[i] = random.randrange(1, 7)
            print("Nu heb je", worp)
            nog = [i for i in opnieuw if getal(f"Steen {i + 1} nog een keer? 1=ja 0=nee: ") == 1]
            for i in nog:
                worp[i] = random.randrange(1, 7)
            print("Uiteindelijk:", worp)
        print("Nog vrij:", ", ".join(f"{n} ({c})" for c, n in VAKKEN.items() if c not in s["blad"]) + ", Overslaan (19)")
        code = getal("Typ de code van een vak: ")
        while code != 19 and (code not in VAKKEN or code in s["blad"]):
            code = getal("Dat kan niet. Typ een andere code: ")
        if code == 19:
            print("Overgeslagen, 0 punten")
        else:
            # de bonus komt vanzelf
            if len(set(worp)) == 1 and s["blad"].get(15) == 50:
                s["bonus"] += 100
                print("Alweer een Yahtzee! 100 bonuspunten")
            s["blad"][code] = punten(code, worp)
            print(s["blad"][code], "punten bij", VAKKEN[code])
        print("Totaal van", s["naam"], "is", totaal(s))

print("\nEINDSTAND")
for plek, s in enumerate(sorted(spelers, key=totaal, reverse=True), 1):
    print(f"{plek}. {s['naam']} - {totaal(s)} punten")
print("\n".join(["*" * 20] * 10))
