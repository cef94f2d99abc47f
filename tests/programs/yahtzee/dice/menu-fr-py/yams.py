# Yams : un menu, un tirage au sort, des dés triés, et des points dits autrement pour chaque case.
import random
import time

CASES = {1: "As", 2: "Deux", 3: "Trois", 4: "Quatre", 5: "Cinq", 6: "Six", 10: "Brelan", 11: "Carré",
         12: "Full", 13: "Petite suite", 14: "Grande suite", 15: "Yams", 16: "Chance"}


def lancer():
    return random.choice([1, 2, 3, 4, 5, 6])


def montrer(des):
    des.sort()
    print("Vos dés : " + "  ".join("⚀⚁⚂⚃⚄⚅"[d - 1] for d in des))


def valeur(code, des):
    n = max(des.count(d) for d in des)
    if code <= 6:
        p = code * des.count(code)
        print("Vous marquez", p, "dans la case", CASES[code])
        return p
    if code == 10 and n >= 3 or code == 11 and n >= 4:
        print(CASES[code], "! La somme fait", sum(des))
        return sum(des)
    if code == 12 and n == 3 and len(set(des)) == 2:
        print("Un joli full, 25 de plus")
        return 25
    if code == 13 and any(all(d + i in des for i in range(4)) for d in des):
        print("30 pour la petite suite")
        return 30
    if code == 14 and n == 1 and des[4] - des[0] == 4:
        print("Grande suite (+40)")
        return 40
    if code == 15 and n == 5:
        print("YAMS !!! 50 !!!")
        return 50
    if code == 16:
        print("La chance vous donne", sum(des))
        return sum(des)
    print("Raté, la case est barrée.")
    return 0


def tour(nom, feuille):
    input(f"\n{nom}, appuyez sur Entrée pour lancer ")
    for _ in range(7):
        print("\r", lancer(), end="")
        time.sleep(0.1)
    print()
    des = [lancer() for _ in range(5)]
    montrer(des)
    rep = input("Voulez-vous relancer ? (o/n) ")
    while rep not in ("o", "n"):
        rep = input("Répondez par o ou n : ")
    if rep == "o":
        places = [int(x) - 1 for x in input("Lesquels (ex. 1 4) ? ").split()]
        gardes = [d for i, d in enumerate(des) if i not in places]
        neufs = [lancer() for _ in places]
        des = gardes + neufs
        montrer(des)
        if input("Une dernière relance ? 1 = oui, 0 = non : ") == "1":
            for i in range(len(neufs)):
                if input(f"Relancer le {neufs[i]} ? (1/0) ") == "1":
                    neufs[i] = lancer()
            des = gardes + neufs
            montrer(des)
    code = int(input("Quelle case (1-6, 10-17, 19) ? "))
    while True:
        if code == 19:
            print("Tour passé.")
            return
        if code == 17 and len(set(des)) == 1 and feuille.get(15):
            print("Prime de 100 !")
            feuille[17] = feuille.get(17, 0) + 100
            return
        if code in CASES and code not in feuille:
            feuille[code] = valeur(code, des)
            return
        code = int(input("Impossible, autre choix : " if code in feuille else "Numéro inconnu, réessayez : "))


def partie():
    noms = [input("Nom du joueur 1 : "), input("Nom du joueur 2 : ")]
    if random.randint(0, 1) == 0:
        noms.reverse()
    print(noms[0], "commence.")
    feuilles = [{}, {}]
    for manche in range(13):
        for j in (0, 1):
            tour(noms[j], feuilles[j])
    totaux = [sum(f.values()) for f in feuilles]
    for j in (0, 1):
        print(noms[j], "termine avec", totaux[j])
    if totaux[0] == totaux[1]:
        print("Égalité")
    else:
        print("Victoire de", noms[0] if totaux[0] > totaux[1] else noms[1])


while True:
    print("\n1. Règles\n2. Jouer\n3. Quitter")
    choix = input("> ")
    if choix == "1":
        print("13 tours, 5 dés, 2 relances.")
    elif choix == "2":
        partie()
    elif choix == "3":
        break
print(("*" * 20 + "\n") * 10)
