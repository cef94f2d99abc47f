# Nom : Étudiante Exemple
# Date : 12/10/2025
# Cours : INF1005, section 02
# Description : le jeu de dés Cinquante, pour deux joueurs
from random import randrange

mots = ["un", "deux", "trois", "quatre", "cinq", "six"]
score1 = 0
score2 = 0

print("Bienvenue au Cinquante !")
print("Chacun son tour, on lance deux dés. Double six : 25 points. Double trois : retour à zéro.")
print("Les autres doubles : 5 points. Le premier à 50 gagne. Abandonner, c'est perdre.")

while True:
    # ----- joueur 1 -----
    print()
    reponse = ""
    while reponse != "o" and reponse != "n":
        reponse = input("Joueur 1, veux-tu lancer ? (o = lancer / n = abandonner) ")
    if reponse == "n":
        print("Le joueur 1 abandonne, victoire du joueur 2 !")
        break
    de1 = randrange(6) + 1
    print("Premier dé :", mots[de1 - 1])
    de2 = randrange(6) + 1
    print("Second dé :", mots[de2 - 1])
    if de1 == de2 and de1 in (1, 2, 4, 5):
        score1 = score1 + 5
    if de1 == 6 and de2 == 6:
        score1 = score1 + 25
    if de1 == 3 and de2 == 3:
        score1 = 0
    print("Score du joueur 1 :", score1)
    print("Score du joueur 2 :", score2)
    if score1 >= 50:
        print("Bravo joueur 1, tu as gagné avec", score1, "points !")
        break

    # ----- joueur 2 (pareil) -----
    print()
    reponse = ""
    while reponse != "o" and reponse != "n":
        reponse = input("Joueur 2, veux-tu lancer ? (o = lancer / n = abandonner) ")
    if reponse == "n":
        print("Le joueur 2 abandonne, victoire du joueur 1 !")
        break
    de1 = randrange(6) + 1
    print("Premier dé :", mots[de1 - 1])
    de2 = randrange(6) + 1
    print("Second dé :", mots[de2 - 1])
    if de1 == de2 and de1 in (1, 2, 4, 5):
        score2 = score2 + 5
    if de1 == 6 and de2 == 6:
        score2 = score2 + 25
    if de1 == 3 and de2 == 3:
        score2 = 0
    print("Score du joueur 2 :", score2)
    print("Score du joueur 1 :", score1)
    if score2 >= 50:
        print("Bravo joueur 2, tu as gagné avec", score2, "points !")
        break

# bannière de fin
for ligne in range(10):
    print("*" * 20 + "\n")
