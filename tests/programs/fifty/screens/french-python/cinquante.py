# Nom : Maëlys Durandeuil
# Date : 09/10/2025
# Cours : INF1005, groupe 2
# Description : jeu de dés Cinquante, à deux joueurs

from random import randrange

FACES = "⚀⚁⚂⚃⚄⚅"

print("Jeu du Cinquante")
print("Chacun son tour, on lance deux dés. Seuls les doubles comptent :")
print("double 6 = 25 points, double 3 = retour à zéro, autre double = 5 points.")
print("Le premier à 50 points gagne. Celui qui abandonne perd.")

scores = {"A": 0, "B": 0}
joueur, autre = "A", "B"
fini = False

while not fini:
    print()
    choix = input("Joueur " + joueur + " : tapez L pour lancer ou Q pour quitter : ").upper()
    if choix == "Q":
        print("Abandon du joueur", joueur, "- victoire du joueur", autre, "!")
        fini = True
    elif choix == "L":
        de1 = randrange(6) + 1
        de2 = randrange(6) + 1
        print("Dés :", FACES[de1 - 1], FACES[de2 - 1])

        # calcul des points
        if de1 == de2:
            if de1 in [1, 2, 4, 5]:
                scores[joueur] += 5
            if de1 == 6:
                scores[joueur] += 25
            if de1 == 3:
                scores[joueur] = 0
        print(scores["A"], "pts pour le joueur A /", scores["B"], "pts pour le joueur B")

        if scores[joueur] >= 50:
            print("Bravo joueur", joueur, "! Tu as gagné avec", scores[joueur], "points.")
            fini = True
        joueur, autre = autre, joueur
    else:
        print("Choix invalide.")

for i in range(10):
    print("*" * 20)
