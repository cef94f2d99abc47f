# -*- coding: utf-8 -*-
# Le Yam's du dimanche chez Mamie
# Les dés sont écrits en toutes lettres. Passer (19) fait rejouer le tour.
from random import randrange

MOTS = ["un", "deux", "trois", "quatre", "cinq", "six"]
CASES = [[1, "les as"], [2, "les deux"], [3, "les trois"], [4, "les quatre"], [5, "les cinq"], [6, "les six"],
         [10, "brelan"], [11, "carré"], [12, "full"], [13, "petite suite"], [14, "grande suite"],
         [15, "yam's"], [16, "chance"]]
MAMIE = ["Reprends donc un peu de tarte.", "De mon temps on jouait mieux.", "Pas sur la nappe !",
         "Tu as encore maigri, toi.", "Où sont mes lunettes ?"]


def de():
    return MOTS[randrange(6)]


def lire(main):
    print("Sur la toile cirée : " + ", ".join(main[:4]) + " et " + main[4] + ".")


def compter(main, code):
    n = [main.count(m) for m in MOTS]
    motif = "".join("x" if k else "." for k in n)
    face = n.index(max(n)) + 1
    p = 0
    if code <= 6:
        p = n[code - 1] * code
    elif code == 10 and max(n) >= 3:
        p = face * max(n)
    elif code == 11 and max(n) >= 4:
        p = face * max(n)
    elif code == 12 and 3 in n and 2 in n:
        p = 25
    elif code == 13 and "xxxx" in motif:
        p = 30
    elif code == 14 and max(n) == 1:
        p = 40
    elif code == 15 and 5 in n:
        p = 50
    elif code == 16:
        for m in main:
            p = p + MOTS.index(m) + 1
    return p


def lancers():
    main = [de(), de(), de(), de(), de()]
    lire(main)
    r = "?"
    while any(c not in "012345 ," for c in r):
        r = input("Positions des dés à relancer (ex. 135), ou 0 pour tout garder : ")
    choisis = [i for i in range(5) if str(i + 1) in r]
    if choisis != []:
        for i in choisis:
            main[i] = de()
        lire(main)
        for i in choisis:
            r = ""
            while r != "0" and r != "1":
                r = input("Le dé n°%d, on le relance encore ? (1 : oui, 0 : non) " % (i + 1)).strip()
            if r == "1":
                main[i] = de()
                lire(main)
    return main


def tour(prenom, carnet):
    while True:
        main = lancers()
        print("Il te reste : " + " ; ".join("%s (%d)" % (c[1], c[0]) for c in CASES if c[0] not in [l[0] for l in carnet]))
        print("ou bien : prime de yam's (17) ; passer et recommencer (19)")
        while True:
            try:
                code = int(input("Quelle case, mon chou ? Tape son code : "))
            except ValueError:
                code = 0
            if code == 19:
                print("Bon, Mamie n'a rien vu. Recommence, " + prenom + ".")
                break
            if code == 17 and (15, 50) in carnet and compter(main, 15):
                carnet.append((17, 100))
                return
            if code not in [c[0] for c in CASES]:
                print("Ah non, ça ne se fait pas.")
            elif code in [l[0] for l in carnet]:
                print("C'est déjà rempli, petit tricheur.")
            else:
                carnet.append((code, compter(main, code)))
                return


def total(carnet):
    return sum(l[1] for l in carnet)


a = input("Prénom de l'aîné(e) : ") or "Grand"
b = input("Prénom du cadet ou de la cadette : ") or "Petit"
carnet_a, carnet_b = [], []
for manche in range(1, 14):
    for prenom, carnet in ((a, carnet_a), (b, carnet_b)):
        print("\n~ Manche %d ~ À toi, %s. « %s »" % (manche, prenom, MAMIE[randrange(len(MAMIE))]))
        tour(prenom, carnet)
        print("Mamie inscrit %d point(s) pour %s, ce qui lui en fait %d." % (carnet[-1][1], prenom, total(carnet)))

print("\nIl est déjà 19 heures, la soupe refroidit. Mamie refait les additions.")
print("%s termine avec %d points, et %s avec %d points." % (a, total(carnet_a), b, total(carnet_b)))
if total(carnet_a) == total(carnet_b):
    print("Égalité, pas de jaloux.")
else:
    print("La dernière part de tarte revient à %s, qui a gagné." % (a if total(carnet_a) > total(carnet_b) else b))
for i in range(10):
    print(20 * "*")
