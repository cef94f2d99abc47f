"""
Name: Erika Musterstudentin
Datum: 14.10.2026
Kurs: Informatik 1, Gruppe C
Beschreibung: Das Würfelspiel Fünfzig für zwei Personen.
"""
import random

AUGEN = "⚀⚁⚂⚃⚄⚅"
GRUEN, NORMAL = "\033[32m", "\033[0m"


class Spieler:
    def __init__(self, nummer):
        self.name = input(f"Spieler {nummer}, gib deinen Namen ein: ") or f"Spieler {nummer}"
        self.punkte = 0

    def wuerfeln(self):
        links = random.randrange(6) + 1
        rechts = random.randrange(6) + 1
        print(f"Wurf: {AUGEN[links - 1]} {AUGEN[rechts - 1]}")

        # Nur ein Pasch zählt
        if links != rechts:
            return
        print(GRUEN + "Pasch!" + NORMAL)
        if links == 6:
            self.punkte += 25
        elif links == 3:
            self.punkte = 0
        elif links in (1, 2, 4, 5):
            self.punkte += 5


def partie(alle):
    runde = 0
    while True:
        runde += 1
        print(f"\n------ Runde {runde} ------")
        for dran, gegner in (alle, alle[::-1]):
            # Fragen, bis die Eingabe gültig ist
            wahl = ""
            while wahl not in ("w", "a"):
                wahl = input(f"{dran.name} ist dran (w = würfeln, a = aufgeben): ").strip().lower()
            if wahl == "a":
                print(f"{dran.name} gibt auf. {gegner.name} hat gewonnen!")
                return

            dran.wuerfeln()
            for spieler in alle:
                print(f"  {spieler.name:<12}{spieler.punkte:>3} Punkte")
            if dran.punkte >= 50:
                print(f"🎉 Glückwunsch, {dran.name}! Du gewinnst mit {dran.punkte} Punkten.")
                return


if __name__ == "__main__":
    print("🎲 FÜNFZIG 🎲")
    print("Ihr werft abwechselnd zwei Würfel. Ein Sechserpasch bringt 25 Punkte, ein Dreierpasch")
    print("löscht alle eigenen Punkte, jeder andere Pasch bringt 5. Wer zuerst 50 hat, gewinnt.")
    teilnehmer = [Spieler(1), Spieler(2)]
    input("Drückt die Eingabetaste, um zu beginnen ...")
    partie(teilnehmer)

    # Schlussbanner
    for zeile in range(10):
        print("*" * 20)
