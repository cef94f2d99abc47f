"""
Nom : Étudiante Exemple
Date : 21/10/2026
Cours : INF1005, section 02
Description : le jeu de dés Cinquante, pour deux joueurs, avec revanche.
"""
from random import choice

FACES = [1, 2, 3, 4, 5, 6]
GAINS = {1: 5, 2: 5, 4: 5, 5: 5, 6: 25}
OBJECTIF = 50


def demander(question, permis):
    # On redemande tant que la réponse n'est pas permise
    while True:
        reponse = input(question).strip().lower()
        if reponse in permis:
            return reponse
        print("Je n'ai pas compris.")


def partie():
    points = {"Rouge": 0, "Bleu": 0}
    joueur, adversaire = "Rouge", "Bleu"
    print("Le joueur 1 est Rouge, le joueur 2 est Bleu.")

    while True:
        print("\n~~~ Au tour de", joueur, "~~~")
        action = demander("Tapez « lancer » ou « abandon » : ", ["lancer", "abandon"])
        if action == "abandon":
            print(f"{adversaire} remporte la partie, car {joueur} abandonne.")
            return

        des = (choice(FACES), choice(FACES))
        print("Les dés donnent", des)

        # Seuls les doubles comptent
        if des == (3, 3):
            points[joueur] = 0
            print("Catastrophe, retour à zéro !")
        elif des[0] == des[1]:
            points[joueur] += GAINS[des[0]]
            print("Un double, bien joué !")

        if points[joueur] >= OBJECTIF:
            print(f"Bravo {joueur} ! Tu gagnes avec {points[joueur]} points.")
            return

        print("Points :", points)
        joueur, adversaire = adversaire, joueur


# Programme principal
print("LE CINQUANTE")
if demander("Voulez-vous lire les règles ? (o/n) ", ["o", "n"]) == "o":
    print("Chacun lance deux dés à son tour. Un double vaut 5 points, sauf le double 6")
    print("qui en vaut 25 et le double 3 qui remet votre score à 0.")
    print("Le premier à 50 gagne. Qui abandonne perd.")

partie()
while demander("Une revanche ? (o/n) ", ["o", "n"]) == "o":
    partie()

for ligne in range(10):
    print("*" * 20)
