# Yahtzee da horta: cada casa da cartela é um canteiro, e os pontos são a colheita.
import random
import time
from collections import Counter

FACES = "⚀⚁⚂⚃⚄⚅"
TEMPO = ["☀️ Sol de 34 graus", "🌧️ Choveu a noite toda", "🐛 Lagarta na couve", "🐝 As abelhas apareceram"]


def valor(face):
    return FACES.index(face) + 1


def iguais(n):
    return lambda m: sum(valor(f) * q for f, q in Counter(m).items() if q >= n)


def so(n):
    return lambda m: n * m.count(FACES[n - 1])


CANTEIROS = {str(n + 1): (nome, so(n + 1)) for n, nome in enumerate("Uns Dois Três Quatros Cincos Seis".split())}
CANTEIROS.update({
    "10": ("Trinca", iguais(3)),
    "11": ("Quadra", iguais(4)),
    "12": ("Full house", lambda m: 25 * (sorted(Counter(m).values()) == [2, 3])),
    "13": ("Sequência menor", lambda m: 30 * any(set(FACES[i:i + 4]) <= set(m) for i in range(3))),
    "14": ("Sequência maior", lambda m: 40 * (len(set(m)) == 5)),
    "15": ("Yahtzee", lambda m: 50 * (len(set(m)) == 1)),
    "16": ("Chance", iguais(1)),
})
hortas = {"🥕 Cenoura": {}, "🍅 Tomate": {}}
adubo = dict.fromkeys(hortas, 0)


def cesta(quem):
    return sum(hortas[quem].values()) + adubo[quem]


def mostra(mao):
    print("semeando", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        time.sleep(0.1)
    print("   " + "  ".join(mao))


def cerca():
    print("┌────┬─────────────────┬─────────┬─────────┐")
    print("│cód.│ canteiro        │ Cenoura │ Tomate  │")
    for cod, (nome, _) in CANTEIROS.items():
        a, b = (h.get(cod, "·") for h in hortas.values())
        print(f"│ {cod:>2} │ {nome:<15} │ {a:^7} │ {b:^7} │")
    print("└────┴─────────────────┴─────────┴─────────┘  17 = bônus de Yahtzee, 19 = pular")


def semana(quem):
    mao = random.choices(FACES, k=5)
    mostra(mao)
    while True:
        r = input("Quais posições replantar? (ex.: 2 4 5, ou Enter para ficar com tudo) ").replace(",", " ").split()
        if r == ["0"]:
            r = []
        if set(r) <= set("12345"):
            break
        print("Ih, só vale de 1 a 5, com espaço.")
    covas = sorted({int(x) - 1 for x in r})
    if covas:
        for i in covas:
            mao[i] = random.choice(FACES)
        mostra(mao)
        ultimas = []
        for i in covas:
            r = ""
            while r not in ("0", "1"):
                r = input(f"Jogar de novo o {i + 1}º dado {mao[i]} ? [1 sim / 0 não] ").strip()
            if r == "1":
                ultimas.append(i)
        for i in ultimas:
            mao[i] = random.choice(FACES)
        if ultimas:
            mostra(mao)
    cerca()
    while True:
        cod = input("Código do canteiro: ").strip()
        if cod == "19":
            return 0
        if cod == "17" and hortas[quem].get("15") == 50 and len(set(mao)) == 1:
            adubo[quem] += 100
            return 100
        if cod in CANTEIROS and cod not in hortas[quem]:
            hortas[quem][cod] = CANTEIROS[cod][1](mao)
            return hortas[quem][cod]
        print("Aí não dá pra plantar, não.")


print("🌱 YAHTZEE DA HORTA 🌱  Quem colher mais em 13 semanas ganha a feira.")
for n in range(1, 14):
    for quem in hortas:
        print(f"\n{random.choice(TEMPO)}. Semana {n}, vez de {quem}")
        kg = semana(quem)
        print(f"{quem} colheu {kg} kg e tem {cesta(quem)} kg na cesta.")
print("\nDia de feira!")
for quem in hortas:
    print(f"{quem} levou ao todo {cesta(quem)} kg")
pior, melhor = sorted(hortas, key=cesta)
print("Empate, vira salada." if cesta(pior) == cesta(melhor) else f"{pior} vai pra sopa. Parabéns, {melhor}, você venceu!")
print(("*" * 20 + "\n") * 10)
