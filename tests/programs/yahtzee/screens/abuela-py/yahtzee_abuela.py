# -*- coding: utf-8 -*-
# Yahtzee en casa de la abuela. Ella anota, opina y no deja tachar casillas:
# si los dados no sirven hay que elegir otra o pasar (19).
import random
from collections import Counter

CARAS = " ⚀⚁⚂⚃⚄⚅"
CASILLAS = {1: "Unos", 2: "Doses", 3: "Treses", 4: "Cuatros", 5: "Cincos", 6: "Seises",
            10: "Trío", 11: "Póker", 12: "Full", 13: "Escalera corta", 14: "Escalera larga",
            15: "Yahtzee", 16: "Oportunidad"}
DICHOS = ["No hay dos sin tres.", "Más vale pájaro en mano que ciento volando.",
          "¿Ya comiste? Te veo muy flaco.", "A la tercera va la vencida.", "Ponte un suéter."]


def enseñar(dados):
    print("   Sobre el mantel:  " + "  ".join(CARAS[d] for d in dados))


def vale(codigo, dados):
    cara, veces = Counter(dados).most_common(1)[0]
    distintos = set(dados)
    if codigo < 7:
        return dados.count(codigo) * codigo
    return {
        10: cara * veces if veces >= 3 else 0,
        11: cara * veces if veces >= 4 else 0,
        12: 25 if veces == 3 and len(distintos) == 2 else 0,
        13: 30 if any(set(range(a, a + 4)) <= distintos for a in (1, 2, 3)) else 0,
        14: 40 if len(distintos) == 5 else 0,
        15: 50 if veces == 5 else 0,
        16: sum(dados),
    }[codigo]


def tirar():
    dados = random.choices(range(1, 7), k=5)
    enseñar(dados)
    while True:
        texto = input("¿Cuáles cambias, mi vida? Posiciones con comas (1,3,5) o Intro si ninguna: ").strip()
        if texto in ("", "0"):
            return dados
        trozos = [t.strip() for t in texto.split(",")]
        if all(t in ("1", "2", "3", "4", "5") for t in trozos):
            break
        print("No te oigo bien. Con comas, del 1 al 5.")
    sitios = sorted({int(t) for t in trozos})
    for s in sitios:
        dados[s - 1] = random.randint(1, 6)
    enseñar(dados)
    otra = []
    for s in sitios:
        r = ""
        while r not in ("0", "1"):
            r = input(f"El {s}º dado salió {CARAS[dados[s - 1]]} . ¿Otra vez? (1 sí / 0 no): ").strip()
        if r == "1":
            otra.append(s)
    for s in otra:
        dados[s - 1] = random.randint(1, 6)
    if otra:
        enseñar(dados)
    return dados


def anotar(libreta, dados):
    libres = [c for c in CASILLAS if c not in libreta]
    print("   Te quedan: " + " · ".join(f"{c}={CASILLAS[c]}" for c in libres) + " · 17=Premio Yahtzee · 19=Paso")
    mejor = max(libres, key=lambda c: vale(c, dados))
    if vale(mejor, dados):
        print(f"   (La abuela susurra: yo pondría {CASILLAS[mejor]}, que son {vale(mejor, dados)}.)")
    while True:
        try:
            c = int(input("¿Dónde te lo apunto? Dime el código: "))
        except ValueError:
            print("Un número, criatura.")
            continue
        if c == 19:
            return 0
        if c in (15, 17) and libreta.get(15) == 50 and len(set(dados)) == 1:
            return 100
        if c == 17:
            print("Ese premio no te toca.")
        elif c not in CASILLAS:
            print("Eso no viene en mi libreta.")
        elif c in libreta:
            print("Esa ya la usaste, que tengo buena memoria.")
        elif vale(c, dados) == 0:
            print("Con esos dados no se puede. Elige otra, o pasa con 19.")
        else:
            libreta[c] = vale(c, dados)
            return libreta[c]


def partida():
    nietos = [input("¿Cómo se llama el nieto mayor? ").strip() or "Mayor",
              input("¿Y cómo se llama el pequeño? ").strip() or "Peque"]
    libretas = [{}, {}]
    garbanzos = [0, 0]
    for turno in range(26):
        n = turno % 2
        print(f"\n❀ Mano {turno // 2 + 1} ❀ Le toca a {nietos[n]}")
        puntos = anotar(libretas[n], tirar())
        print(f"{nietos[n]} tenía {garbanzos[n]} garbanzos, se lleva {puntos} y ya junta {garbanzos[n] + puntos}.")
        garbanzos[n] += puntos
        print("«" + random.choice(DICHOS) + "»")
    print("\nSe acabó, que se enfría la cena.")
    for n in (0, 1):
        print(f"Total de {nietos[n]}: {garbanzos[n]} garbanzos")
    if garbanzos[0] == garbanzos[1]:
        print("Empate. Los quiero igual a los dos.")
    else:
        g = garbanzos.index(max(garbanzos))
        print(f"{nietos[1 - g]} recoge la mesa, porque gana {nietos[g]} por {garbanzos[g] - garbanzos[1 - g]}.")


print("YAHTZEE EN CASA DE LA ABUELA (cada punto es un garbanzo)")
partida()
while input("¿Echamos otra? (s/n): ").strip().lower() == "s":
    partida()
print(("*" * 20 + "\n") * 10)
