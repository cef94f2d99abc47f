# Voorbeeld Student - Yahtzee voor twee spelers
import os
import random

VAKKEN = {1: "Enen", 2: "Tweeën", 3: "Drieën", 4: "Vieren", 5: "Vijven", 6: "Zessen", 10: "Drie gelijke",
          11: "Carré", 12: "Full house", 13: "Kleine straat", 14: "Grote straat", 15: "Yahtzee", 16: "Kans"}


class Gestopt(Exception):
    pass


def vraag(tekst):
    antwoord = input(tekst).strip()
    if antwoord.lower() == "stop":
        raise Gestopt
    return antwoord


def toon(stenen):
    for nummer, ogen in enumerate(stenen, 1):
        print(f"  Steen {nummer}: {ogen}")


def punten_voor(code, stenen):
    meeste = max(stenen, key=stenen.count)
    aantal = stenen.count(meeste)
    reeks = "".join(str(ogen) for ogen in sorted(set(stenen)))
    if code <= 6:
        return code * stenen.count(code)
    if code == 10 and aantal >= 3 or code == 11 and aantal >= 4:
        return sum(stenen)
    if code == 12 and aantal == 3 and len(reeks) == 2:
        return 25
    if code == 13 and ("1234" in reeks or "2345" in reeks or "3456" in reeks):
        return 30
    if code == 14 and reeks in ("12345", "23456"):
        return 40
    if code == 15 and aantal == 5:
        return 50
    if code == 16:
        return sum(stenen)
    return 0


def beurt(naam, blad):
    vraag(f"\n{naam} is aan de beurt. Druk op Enter om te gooien...")
    stenen = [random.randint(1, 6) for _ in range(5)]
    toon(stenen)
    keuze = vraag("Welke stenen gooi je opnieuw? Typ de nummers (bv. 1,4) of 0 voor geen: ")
    plekken = [i for i in range(5) if str(i + 1) in keuze]
    if plekken:
        for i in plekken:
            stenen[i] = random.randint(1, 6)
        toon(stenen)
        if vraag("Dezelfde stenen nog één keer gooien? 1 = ja, 0 = nee: ") == "1":
            for plek in plekken:
                stenen[plek] = random.randint(1, 6)
            toon(stenen)
    for code, vak in VAKKEN.items():
        print(f"{code:>3}. {vak:.<18}{blad.get(code, 'vrij')}")
    print(" 17. Yahtzeebonus\n 19. Overslaan")
    while True:
        tekst = vraag("Typ de code van een vak: ")
        code = int(tekst) if tekst.isdigit() else 0
        if code == 19:
            return 0
        if code == 17 and blad.get(15) == 50 and len(set(stenen)) == 1:
            return 100
        if code in VAKKEN and code not in blad:
            blad[code] = punten_voor(code, stenen)
            return blad[code]
        print("Dat kan niet, probeer het opnieuw.")


os.system("cls")
print("Welkom bij Yahtzee! Typ tijdens het spel 'stop' om te stoppen.")
namen = [input("Typ de naam van speler 1: ") or "Speler 1", input("Typ de naam van speler 2: ") or "Speler 2"]
bladen = [{}, {}]
totalen = [0, 0]
try:
    for ronde in range(13):
        for s in range(2):
            punten = beurt(namen[s], bladen[s])
            totalen[s] += punten
            print(f"{punten} punten erbij, {namen[s]} staat nu op {totalen[s]}.")
    print(f"\nEindstand: {namen[0]} {totalen[0]}, {namen[1]} {totalen[1]}")
    if totalen[0] == totalen[1]:
        print("Gelijkspel!")
    else:
        print(namen[totalen.index(max(totalen))], "heeft gewonnen!")
except Gestopt:
    print("Spel gestopt.")
for _ in range(10):
    print("*" * 20)
