# Name: Max Mustermann
# Datum: 21.10.2026
# Kurs: Informatik 1, Gruppe 4
# Beschreibung: Würfelspiel Fünfzig für zwei Spieler an einer Tastatur
from random import random

punkte_a = 0
punkte_b = 0
runde = 0


def wuerfeln():
    return int(random() * 6) + 1


def werten(punkte):
    # würfelt einmal und gibt den neuen Stand zurück
    links = wuerfeln()
    rechts = wuerfeln()
    print("Gewürfelt:", (links, rechts))
    if links != rechts:
        print("Leider kein Pasch")
        return punkte
    if links == 3:
        print("Dreierpasch, alles weg!")
        return 0
    if links == 6:
        print("Sechserpasch!!! +25")
        return punkte + 25
    print("Pasch! +5")
    return punkte + 5


def fragen(spieler, taste):
    # jeder Spieler hat seine eigene Taste
    eingabe = ""
    while eingabe not in (taste, "x"):
        eingabe = input(spieler + ": '" + taste + "' zum Würfeln, 'x' zum Aufgeben > ")
    return eingabe


print("FÜNFZIG")
print("Ihr würfelt abwechselnd mit zwei Würfeln. Ein Pasch bringt 5 Punkte, zwei Sechsen 25,")
print("zwei Dreien löschen alle Punkte. Wer zuerst 50 hat gewinnt, wer aufgibt verliert.")

while True:
    runde += 1
    print("\n===== Runde", runde, "=====")
    if fragen("Spieler 1", "a") == "x":
        print("Spieler 1 gibt auf, Sieger ist Spieler 2")
        break
    punkte_a = werten(punkte_a)
    print("Stand (Spieler 1 : Spieler 2) =", punkte_a, ":", punkte_b)
    if punkte_a >= 50:
        print("Glückwunsch Spieler 1, gewonnen mit", punkte_a, "Punkten")
        break

    if fragen("Spieler 2", "l") == "x":
        print("Spieler 2 gibt auf, Sieger ist Spieler 1")
        break
    punkte_b = werten(punkte_b)
    print("Stand (Spieler 1 : Spieler 2) =", punkte_a, ":", punkte_b)
    if punkte_b >= 50:
        print("Glückwunsch Spieler 2, gewonnen mit", punkte_b, "Punkten")
        break

for zeile in range(10):
    print("*" * 20)
