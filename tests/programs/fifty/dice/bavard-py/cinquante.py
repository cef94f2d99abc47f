"""
Nom : Élève Exemple
Date : 9 octobre 2026
Cours : INF1005, section 02
Description : le jeu de dés Cinquante, pour deux personnes, avec commentateur.
"""
import random
import time

FACES = "⚀⚁⚂⚃⚄⚅"
CONSOLATIONS = ["Rien du tout, hélas.", "Pas de double cette fois !", "Courage, ça va venir...",
                "Une chance sur 6, pourtant."]


def lancer():
    """Renvoie la valeur d'un dé."""
    return int(random.random() * 6) + 1


def jouer_tour(joueur, adversaire):
    """Lance les dés et met le score à jour."""
    print("Les dés roulent", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        time.sleep(0.2)
    gauche, droite = lancer(), lancer()
    print(f"\n{joueur['nom']} obtient {FACES[gauche - 1]} {FACES[droite - 1]}")

    if gauche != droite:
        print(random.choice(CONSOLATIONS))
    elif gauche == 3:
        print("Catastrophe ! Tu repars de zéro.")
        joueur["score"] = 0
    elif gauche == 6:
        print("Magnifique ! 25 points d'un coup !")
        joueur["score"] += 25
    else:
        print("Joli double, 5 points !")
        joueur["score"] += 5
    # le joueur qui vient de lancer est affiché en premier
    print(f"Cela fait {joueur['score']} points pour {joueur['nom']}, contre {adversaire['score']} pour {adversaire['nom']}.")


def main():
    print("🎲 Bienvenue au jeu du Cinquante ! 🎲")
    print("Chacun son tour, on lance deux dés. Un double rapporte 5 points, sauf le double 6 (25 points)")
    print("et le double 3 (retour à zéro). Le premier à 50 gagne. Abandonner, c'est perdre.")
    joueur = {"nom": input("Tape le prénom du premier joueur : ") or "Joueur 1", "score": 0}
    adversaire = {"nom": input("Tape le prénom du second joueur : ") or "Joueur 2", "score": 0}

    while True:
        choix = input(f"\nÀ toi, {joueur['nom']} ! Entrée pour lancer, « stop » pour abandonner : ")
        if choix.strip().lower() == "stop":
            print(f"{adversaire['nom']} remporte la partie, car {joueur['nom']} abandonne.")
            break
        jouer_tour(joueur, adversaire)
        if joueur["score"] >= 50:
            print(f"Bravo {joueur['nom']} ! Tu gagnes avec {joueur['score']} points.")
            break
        joueur, adversaire = adversaire, joueur

    for _ in range(10):
        print("*" * 20)


if __name__ == "__main__":
    main()
