# TP 6 : le Yams (Yahtzee), deux joueurs
from random import randint

CASES = {"1": "As", "2": "Deux", "3": "Trois", "4": "Quatre", "5": "Cinq", "6": "Six",
         "10": "Brelan", "11": "Carré", "12": "Full", "13": "Petite suite",
         "14": "Grande suite", "15": "Yams", "16": "Chance"}

def valeur(code, des):
    n = int(code)
    maxi = max(des.count(d) for d in des)
    faces = "".join(str(d) for d in sorted(set(des)))
    if n <= 6:
        return n * des.count(n)
    elif n == 10 and maxi >= 3:
        return sum(des)
    elif n == 11 and maxi >= 4:
        return sum(des)
    elif n == 12 and maxi == 3 and len(faces) == 2:
        return 25
    elif n == 13 and ("1234" in faces or "2345" in faces or "3456" in faces):
        return 30
    elif n == 14 and faces in ["12345", "23456"]:
        return 40
    elif n == 15 and maxi == 5:
        return 50
    elif n == 16:
        return sum(des)
    return 0

def total(f):
    return sum(f.values())

def tableau():
    print("Code\tCase          \tJ1\tJ2")
    for c in CASES:
        print(c, CASES[c].ljust(14), feuilles[0].get(c, "-"), feuilles[1].get(c, "-"), sep="\t")
    print("17", "Prime de Yams ", feuilles[0]["prime"], feuilles[1]["prime"], sep="\t")
    print("", "TOTAL         ", total(feuilles[0]), total(feuilles[1]), sep="\t")

def lancers():
    des = [randint(1, 6) for i in range(5)]
    print("1er lancer :", des)
    rep = input("Positions des dés à relancer (ex : 134), 0 pour tout garder : ")
    choix = [i for i in range(5) if str(i + 1) in rep]
    if choix != []:
        for i in choix:
            des[i] = randint(1, 6)
        print("2e lancer :", des)
        encore = []
        for i in choix:
            if input("Relancer le dé n°" + str(i + 1) + " ? (1 : oui / 0 : non) ") == "1":
                encore.append(i)
        if encore != []:
            for i in encore:
                des[i] = randint(1, 6)
            print("3e lancer :", des)
    return des

def jouer(f):
    des = lancers()
    while True:
        code = input("Code de la case (19 pour passer) : ").strip()
        if code == "19":
            print("Tu passes, aucun point.")
            return
        elif code == "17" and f.get("15") == 50 and valeur("15", des) == 50:
            f["prime"] += 100
            print("Prime de Yams : +100")
            return
        elif code not in CASES:
            print("Choix impossible.")
        elif code in f:
            print("Case déjà remplie.")
        else:
            f[code] = valeur(code, des)
            print(CASES[code], ": +" + str(f[code]))
            return

menu = ""
while menu != "1" and menu != "3":
    print("1 - Jouer\n2 - Règles\n3 - Quitter")
    menu = input("Ton choix : ")
    if menu == "2":
        print("5 dés, 13 tours. Un dé gardé ne se relance plus. Le meilleur total gagne.")

if menu == "1":
    feuilles = [{"prime": 0}, {"prime": 0}]
    tableau()
    for tour in range(13):
        for j in range(2):
            print("\n>>> Tour", tour + 1, "- Joueur", j + 1)
            jouer(feuilles[j])
        print()
        tableau()
    a = total(feuilles[0])
    b = total(feuilles[1])
    print("\nPartie terminée ! Joueur 1 :", a, "points / Joueur 2 :", b, "points")
    if a == b:
        print("Égalité !")
    elif a > b:
        print("Victoire du joueur 1 !")
    else:
        print("Victoire du joueur 2 !")
print(("*" * 20 + "\n") * 10)
