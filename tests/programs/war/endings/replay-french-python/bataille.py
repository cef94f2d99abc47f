# -*- coding: utf-8 -*-
"""TP 5 : la bataille -- Jeanne Fictive, L1 groupe Z"""
from collections import deque
from random import sample

FIGURES = {11: "Valet", 12: "Dame", 13: "Roi", 14: "As"}
NOMS = ["Astérix", "Obélix"]


class Carte:
    def __init__(self, valeur, couleur):
        self.valeur = valeur
        self.couleur = couleur

    def __str__(self):
        return f"{FIGURES.get(self.valeur, self.valeur)} de {self.couleur}"


def distribuer():
    jeu = [Carte(v, c) for v in range(2, 15) for c in ("pique", "cœur", "carreau", "trèfle")]
    jeu = sample(jeu, len(jeu))
    return [deque(jeu[0::2]), deque(jeu[1::2])]


def pli(mains, tapis):
    """Renvoie l'indice de celui qui remporte le pli (None si personne)."""
    a, b = mains[0].popleft(), mains[1].popleft()
    tapis += [a, b]
    print(f"{NOMS[0]} pose : {a}   /   {NOMS[1]} pose : {b}")
    if a.valeur != b.valeur:
        return 0 if a.valeur > b.valeur else 1
    print("Bataille !")
    if not mains[0] and not mains[1]:
        return None
    for i in (0, 1):
        if not mains[i]:
            print(NOMS[i], "n'a plus de carte à poser.")
            return 1 - i
    # s'il manque des cartes à l'un, l'autre en cache autant que lui
    n = min(3, len(mains[0]) - 1, len(mains[1]) - 1)
    for main in mains:
        for _ in range(n):
            tapis.append(main.popleft())
    print(f"Chacun pose {n} carte(s) face cachée.")
    return pli(mains, tapis)


def partie():
    mains = distribuer()
    while mains[0] and mains[1]:
        choix = ""
        while choix == "":
            choix = input("\nTapez 1 pour jouer, une autre touche pour quitter : ").strip()
        if choix != "1":
            print("Partie interrompue.")
            return False
        tapis = []
        g = pli(mains, tapis)
        if g is None:
            print("Match nul !")
            return True
        mains[g].extend(sample(tapis, len(tapis)))
        print(NOMS[g], "remporte le pli.")
        print(f"Il reste {len(mains[0])} cartes à {NOMS[0]} et {len(mains[1])} cartes à {NOMS[1]}.")
    vainqueur = NOMS[0] if mains[0] else NOMS[1]
    print(f"\nFin de la partie : victoire d'{vainqueur} !")
    return True


if __name__ == "__main__":
    print("~~~ Jeu de la bataille ~~~")
    while partie():
        if input("Voulez-vous rejouer ? (o/n) : ").strip().lower() != "o":
            break
    print("\n".join(["*" * 20] * 10))
