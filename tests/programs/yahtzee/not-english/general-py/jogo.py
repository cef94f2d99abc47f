# Aluno Fictício - Algoritmos I, turma 3 - 02/12/2026
# Yahtzee para dois jogadores
from collections import Counter
from random import choice

CASAS = {1: "Uns", 2: "Dois", 3: "Três", 4: "Quatros", 5: "Cincos", 6: "Seis", 10: "Trinca", 11: "Quadra",
         12: "Full house", 13: "Sequência pequena", 14: "Sequência grande", 15: "Yahtzee", 16: "Chance",
         17: "Bônus de Yahtzee", 19: "Pular"}


def rolar(dados, posicoes):
    for p in posicoes:
        dados[p - 1] = choice([1, 2, 3, 4, 5, 6])
    print("Seus dados:", " | ".join(map(str, dados)))


def pontuar(codigo, dados):
    face, vezes = Counter(dados).most_common(1)[0]
    faces = set(dados)
    if codigo <= 6:
        return dados.count(codigo) * codigo
    tabela = {
        10: face * vezes if vezes >= 3 else 0,
        11: face * vezes if vezes >= 4 else 0,
        12: 25 if vezes == 3 and len(faces) == 2 else 0,
        13: 30 if any(set(range(i, i + 4)) <= faces for i in (1, 2, 3)) else 0,
        14: 40 if len(faces) == 5 else 0,
        15: 50 if vezes == 5 else 0,
        16: sum(dados),
        17: 100,
        19: 0,
    }
    return tabela[codigo]


def jogada(cartela):
    dados = [0] * 5
    rolar(dados, range(1, 6))
    texto = input("Digite as posições para rolar de novo (ex.: 2 4 5), ou Enter para manter tudo: ")
    posicoes = sorted({int(c) for c in texto if c in "12345"})
    if posicoes:
        rolar(dados, posicoes)
        ultimas = [p for p in posicoes if input(f"Rolar o dado {p} mais uma vez? (1 = sim, 0 = não) ").strip() == "1"]
        if ultimas:
            rolar(dados, ultimas)

    for codigo, nome in CASAS.items():
        if codigo not in cartela:
            print(f"{codigo:>4} - {nome}")
    while True:
        try:
            codigo = int(input("Digite o código da casa: "))
        except ValueError:
            codigo = 0
        if codigo not in CASAS:
            print("Código inválido!")
        elif codigo in cartela:
            print("Essa casa já foi preenchida!")
        elif codigo == 17 and (cartela.get(15) != 50 or len(set(dados)) > 1):
            print("Você não tem direito ao bônus!")
        else:
            break
    pontos = pontuar(codigo, dados)
    if codigo not in (17, 19):
        cartela[codigo] = pontos
    return pontos


print("Bem-vindos ao Yahtzee!")
input("Aperte Enter para começar.")
cartelas = [{}, {}]
totais = [0, 0]
for rodada in range(1, 14):
    for j in (0, 1):
        print(f"\n>>> Rodada {rodada}/13 - vez do Jogador {j + 1}")
        feitos = jogada(cartelas[j])
        totais[j] += feitos
        print(f"Você fez {feitos} pontos (total: {totais[j]})")

print(f"\nFim de jogo!\nJogador 1: {totais[0]} pontos\nJogador 2: {totais[1]} pontos")
if totais[0] == totais[1]:
    print("Empate!")
else:
    print(f"Venceu o Jogador {totais.index(max(totais)) + 1}!")
for _ in range(10):
    print("*" * 20)
