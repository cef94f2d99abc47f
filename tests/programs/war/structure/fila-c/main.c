/* Aluno Exemplo - Jogo da Guerra. Quem tem poucas cartas vira a última. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "fila.h"

const char *VALORES[] = {"Dois", "Três", "Quatro", "Cinco", "Seis", "Sete", "Oito", "Nove", "Dez", "Valete", "Dama", "Rei", "Ás"};
const char *NAIPES[] = {"Copas", "Ouros", "Paus", "Espadas"};
Fila mao[2], mesa;

int virar(int j) {
    Carta c = retirar(&mao[j]);
    inserir(&mesa, c);
    printf("  Jogador %c vira: %s de %s\n", 'A' + j, VALORES[c.valor], NAIPES[c.naipe]);
    return c.valor;
}

/* Devolve quem leva a mesa, ou -1 se os dois ficam sem cartas */
int disputa(void) {
    int a = virar(0);
    int b = virar(1);
    if (a != b) return a > b ? 0 : 1;
    puts("  Empate: GUERRA!");
    if (!mao[0].tamanho && !mao[1].tamanho) return -1;
    if (!mao[0].tamanho) return 1;
    if (!mao[1].tamanho) return 0;
    for (int j = 0; j < 2; j++)
        for (int k = 0; k < 3 && mao[j].tamanho > 1; k++)
            inserir(&mesa, retirar(&mao[j]));
    return disputa();
}

int main(void) {
    Carta baralho[52];
    char tecla[32];
    srand(time(NULL));
    for (int i = 0; i < 52; i++) baralho[i] = (Carta){i % 13, i / 13};
    for (int n = 0; n < 500; n++) {
        int i = rand() % 52, j = rand() % 52;
        Carta aux = baralho[i]; baralho[i] = baralho[j]; baralho[j] = aux;
    }
    for (int i = 0; i < 52; i++) inserir(&mao[i % 2], baralho[i]);

    for (int rodada = 1; mao[0].tamanho && mao[1].tamanho; rodada++) {
        printf("\nRodada %d. Digite 1 para jogar ou outra tecla para sair: ", rodada);
        if (scanf("%31s", tecla) != 1 || tecla[0] != '1') break;
        int v = disputa();
        if (v < 0) { puts("Os dois ficaram sem cartas. O jogo empatou."); break; }
        printf("  Jogador %c leva a mesa.\n", 'A' + v);
        while (mesa.tamanho) inserir(&mao[v], retirar(&mesa));
        printf("  Cartas: A = %d | B = %d\n", mao[0].tamanho, mao[1].tamanho);
        if (!mao[1 - v].tamanho) printf("Fim de jogo! O vencedor é o Jogador %c.\n", 'A' + v);
    }
    for (int i = 0; i < 10; i++) puts("********************");
    return 0;
}
