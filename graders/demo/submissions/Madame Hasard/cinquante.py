# Nom : Madame Hasard (étudiante fictive)
# Date : 01/03/2026
# Cours : CS 101, section 2
# Description : le jeu du Cinquante, pour deux joueurs et deux dés.
from random import randrange

GAINS = {1: 5, 2: 5, 4: 5, 5: 5, 6: 25}

print("Le Cinquante : chacun son tour lance deux dés, et seuls les doubles comptent.")
print("Le double 6 vaut 25 points, le double 3 efface tout, les autres valent 5.")
print("Le premier à 50 points gagne la partie.")

points = {1: 0, 2: 0}
joueur, adversaire = 1, 2
gagnant = None
while gagnant is None:
    choix = input("Joueur " + str(joueur) + " : 1 pour lancer, 0 pour abandonner : ")
    if choix == "0":
        # Qui abandonne perd
        gagnant = adversaire
    elif choix == "1":
        rouge = randrange(6) + 1
        bleu = randrange(6) + 1
        print("Dé rouge :", rouge)
        print("Dé bleu :", bleu)
        # Le double 3 remet le score à zéro
        if rouge == bleu:
            points[joueur] = points[joueur] + GAINS[rouge] if rouge in GAINS else 0
        for numero in points:
            print("Score du joueur", numero, ":", points[numero])
        if points[joueur] > 49:
            gagnant = joueur
        joueur, adversaire = adversaire, joueur

print("Le joueur", gagnant, "gagne avec", points[gagnant], "points.")
print(("*" * 20 + "\n") * 10, end="")
