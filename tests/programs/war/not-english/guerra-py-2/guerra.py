# Aluno Fictício - Algoritmos I, turma A
# Jogo de cartas Guerra
import random

VALORES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A']
baralho = random.sample([v + n for v in VALORES for n in '♠♥♦♣'], 52)
mao1, mao2 = baralho[0::2], baralho[1::2]


def forca(carta):
    return VALORES.index(carta[:-1])


def rodada(mesa):
    c1, c2 = mao1.pop(0), mao2.pop(0)
    mesa += [c1, c2]
    print(f'Jogador 1 vira {c1}   x   Jogador 2 vira {c2}')
    if forca(c1) > forca(c2):
        return 1
    if forca(c2) > forca(c1):
        return 2
    print('Empate! É GUERRA!')
    # quem não tem carta para virar perde
    if not mao1 and not mao2:
        return 0
    if not mao1:
        return 2
    if not mao2:
        return 1
    # quem tem poucas cartas guarda a última para virar
    for mao in (mao1, mao2):
        for _ in range(min(3, len(mao) - 1)):
            mesa.append(mao.pop(0))
    return rodada(mesa)


print('=== GUERRA ===')
while mao1 and mao2:
    if input('Digite 1 para jogar ou outra tecla para sair: ').strip() != '1':
        print('Jogo interrompido. Até logo!')
        break
    mesa = []
    quem = rodada(mesa)
    if quem == 0:
        print('Os dois ficaram sem cartas. Ninguém vence.')
        break
    random.shuffle(mesa)
    (mao1 if quem == 1 else mao2).extend(mesa)
    print(f'O Jogador {quem} leva a mesa.')
    print(f'Cartas do Jogador 1: {len(mao1)}')
    print(f'Cartas do Jogador 2: {len(mao2)}')
    print('-' * 30)
else:
    print('Fim de jogo! O vencedor é o Jogador', 1 if mao1 else 2)

for _ in range(10):
    print(20 * '*')
