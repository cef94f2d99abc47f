# Aluno Fictício - Introdução à Programação - jogo Guerra
import random

valores = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Valete', 'Dama', 'Rei', 'Ás']
naipes = ['copas', 'ouros', 'paus', 'espadas']
baralho = random.sample([(v, n) for n in naipes for v in valores], 52)
eu = baralho[0::2]
pc = baralho[1::2]

def forca(carta):
    return valores.index(carta[0])

print('=== GUERRA: você contra o computador ===')
while eu and pc:
    if input('\nDigite 1 para jogar ou outra tecla para sair: ') != '1':
        print('Você desistiu, tchau!')
        break
    print('Antes da rodada você tem %d cartas e o computador tem %d' % (len(eu), len(pc)))
    mesa = []
    while True:
        a = eu.pop(0)
        b = pc.pop(0)
        mesa += [a, b]
        print('Sua carta: %s de %s' % a)
        print('Carta do computador: %s de %s' % b)
        if forca(a) != forca(b):
            random.shuffle(mesa)
            if forca(a) > forca(b):
                print('Boa! Você levou a mesa')
                eu += mesa
            else:
                print('Que pena, essa foi do computador')
                pc += mesa
            break
        print('Empatou, é GUERRA!!')
        if not eu or not pc:
            print('Não tem mais carta pra virar')
            break
        # quem tem poucas guarda a ultima pra virar
        for mao in (eu, pc):
            for i in range(3):
                if len(mao) > 1:
                    mesa.append(mao.pop(0))

if not eu and not pc:
    print('O jogo terminou empatado')
elif not pc:
    print('FIM DE JOGO. Você venceu!')
elif not eu:
    print('FIM DE JOGO. O computador venceu!')
for i in range(10):
    print(20 * '*')
