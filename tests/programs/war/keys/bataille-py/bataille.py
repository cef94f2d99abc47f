# La bataille : un menu, les cartes cachées sont montrées, une main et une pile
import random

VALEURS = ["Deux", "Trois", "Quatre", "Cinq", "Six", "Sept", "Huit", "Neuf", "Dix", "Valet", "Dame", "Roi", "As"]
COULEURS = ["Pique", "Cœur", "Carreau", "Trèfle"]


class Joueur:
    def __init__(self, nom, main):
        self.nom, self.main, self.pile = nom, main, []

    def total(self):
        return len(self.main) + len(self.pile)

    def tirer(self):
        if not self.main:
            self.main, self.pile = self.pile, []
            random.shuffle(self.main)
            print(f"({self.nom} reprend sa pile)")
        return self.main.pop(0)


def nom(carte):
    return f"{VALEURS[carte[0]]} de {COULEURS[carte[1]]}"


def partie():
    paquet = [(v, c) for c in range(4) for v in range(13)]
    for _ in range(3):
        random.shuffle(paquet)
    a = Joueur(input("Nom du premier joueur : "), paquet[0::2])
    b = Joueur(input("Nom du second joueur : "), paquet[1::2])
    tour = 0
    while a.total() and b.total():
        tour += 1
        if input(f"Tour {tour} - tapez 1 pour jouer, autre chose pour quitter : ") != "1":
            print("Partie abandonnée.")
            return
        x, y = a.tirer(), b.tirer()
        table = [x, y]
        print(f"{a.nom} retourne : {nom(x)}")
        print(f"{b.nom} retourne : {nom(y)}")
        while x[0] == y[0]:
            print("BATAILLE !")
            if a.total() < 4 or b.total() < 4:
                if a.total() == b.total():
                    print("Match nul.")
                else:
                    print(f"{max(a, b, key=Joueur.total).nom} gagne la partie par forfait.")
                return
            input("Appuyez sur Entrée pour continuer...")
            for joueur in (a, b):
                cachees = [joueur.tirer() for _ in range(3)]
                print(f"{joueur.nom} cache", ", ".join(map(nom, cachees)))
                table += cachees
            x, y = a.tirer(), b.tirer()
            table += [x, y]
            print(f"{a.nom} retourne : {nom(x)}")
            print(f"{b.nom} retourne : {nom(y)}")
        gagnant = a if x[0] > y[0] else b
        gagnant.pile += table
        print(f"{nom(max(x, y))} l'emporte, {gagnant.nom} ramasse {len(table)} cartes.")
        for joueur in (a, b):
            print(f"  {joueur.nom} : {len(joueur.main)} en main, {len(joueur.pile)} dans la pile")
    print(f"{(a if a.total() else b).nom} gagne la partie !")


while True:
    print("1. Règles\n2. Jouer\n3. Quitter")
    choix = input("Votre choix : ")
    if choix == "1":
        print("La plus forte carte gagne : Valet 11, Dame 12, Roi 13, As 14.")
    elif choix == "2":
        partie()
    elif choix == "3":
        break
print(("*" * 20 + "\n") * 10)
