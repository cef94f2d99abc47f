# -*- coding: utf-8 -*-
# Krieg als Kassenbuch (ich studiere eigentlich BWL)
import random
from collections import deque, namedtuple

Karte = namedtuple("Karte", "farbe bild")
BILDER = "2 3 4 5 6 7 8 9 10 Bube Dame König Ass".split()
ZEILE = "{:>5} | {:<13} | {:<13} | {:<22} | {:>10} | {:>10}"


class Insolvenz(Exception):
    pass


stapel = [Karte(f, b) for f in ("Kreuz", "Pik", "Herz", "Karo") for b in BILDER]
gemischt = sorted(stapel, key=lambda k: random.random())
konto = {"Nord": deque(gemischt[::2]), "Süd": deque(gemischt[1::2])}
umsatz = {"Nord": 0, "Süd": 0}


def buchen(nr):
    print(ZEILE.format("Beleg", "Karte Nord", "Karte Süd", "Vorgang", "Konto Nord", "Konto Süd"))
    print("-" * 88)
    topf = []
    while True:
        n, s = konto["Nord"].popleft(), konto["Süd"].popleft()
        topf += [n, s]
        saldo = BILDER.index(n.bild) - BILDER.index(s.bild)
        if saldo != 0:
            break
        print(ZEILE.format(nr, " ".join(n), " ".join(s), "Gleichstand: KRIEG", len(konto["Nord"]), len(konto["Süd"])))
        if min(len(k) for k in konto.values()) < 4:
            raise Insolvenz
        for firma in konto:
            for _ in range(3):
                topf.append(konto[firma].popleft())
        print(ZEILE.format("", "verdeckt", "verdeckt", "Rückstellung", "", ""))
    firma = "Nord" if saldo > 0 else "Süd"
    konto[firma].extend(random.sample(topf, len(topf)))
    umsatz[firma] += len(topf)
    print(ZEILE.format(nr, " ".join(n), " ".join(s), "+%d an %s" % (len(topf), firma), len(konto["Nord"]), len(konto["Süd"])))


print("KRIEG - Nord gegen Süd, Startkapital je 26 Karten")
input("Zum Eröffnen der Bücher bitte die Eingabetaste drücken ")
beleg = 0
abbruch = False
try:
    while konto["Nord"] and konto["Süd"]:
        if input("\nNächste Buchung mit 1, Feierabend mit jeder anderen Taste: ").strip() != "1":
            abbruch = True
            break
        beleg += 1
        buchen("%04d" % beleg)
except Insolvenz:
    print("Für diesen Krieg reicht die Deckung nicht aus.")

print("\nJAHRESABSCHLUSS nach", beleg, "Buchungen")
for f in konto:
    print("  Umsatz", f, "......", umsatz[f])
if abbruch:
    print("Die Prüfung wurde vorzeitig beendet.")
elif len(konto["Nord"]) == len(konto["Süd"]):
    print("Beide sind pleite. Unentschieden.")
else:
    verlierer, sieger = sorted(konto, key=lambda f: len(konto[f]))
    print(f"{verlierer} ist zahlungsunfähig und scheidet aus. Damit hat {sieger} das Spiel gewonnen.")
print("Mit freundlichen Grüßen, die Buchhaltung")
print("\n".join(["*" * 20] * 10))
