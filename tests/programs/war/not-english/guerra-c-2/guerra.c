// Aluno Exemplo da Silva - Algoritmos I, turma 2
// Jogo de cartas Guerra (feito no Dev-C++)
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <locale.h>

char *valores[] = {"", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valete", "Dama", "Rei", "Ás"};
char *naipes[] = {"Copas", "Ouros", "Paus", "Espadas"};
int mao1[60], mao2[60], mesa[60], qtd1 = 0, qtd2 = 0, qtdMesa = 0;

// tira a carta de cima e poe na mesa
int tirar(int mao[], int *qtd){
    int i, carta = mao[0];
    for(i = 1; i < *qtd; i++) mao[i-1] = mao[i];
    (*qtd)--;
    mesa[qtdMesa++] = carta;
    return carta;
}

int main(){
    int usada[60] = {0}, i, c1, c2;
    char nome1[40], nome2[40], tecla;
    setlocale(LC_ALL, "Portuguese");
    srand(time(NULL));
    system("color 0A");
    printf("======= GUERRA =======\n");
    printf("Digite o nome do jogador 1: ");
    scanf("%39s", nome1);
    printf("Digite o nome do jogador 2: ");
    scanf("%39s", nome2);

    // sorteia ate sair uma carta nova (carta / 4 = valor)
    for(i = 0; i < 52; i++){
        do { c1 = rand() % 52 + 8; } while(usada[c1]);
        usada[c1] = 1;
        if(i < 26) mao1[qtd1++] = c1; else mao2[qtd2++] = c1;
    }

    while(qtd1 > 0 && qtd2 > 0){
        printf("\n%s tem %d cartas e %s tem %d cartas.\n", nome1, qtd1, nome2, qtd2);
        printf("Digite 1 para jogar ou outra tecla para sair: ");
        fflush(stdin);
        scanf(" %c", &tecla);
        if(tecla != '1') break;
        qtdMesa = 0;
        while(1){
            c1 = tirar(mao1, &qtd1);
            c2 = tirar(mao2, &qtd2);
            printf("%s virou: %s de %s\n", nome1, valores[c1/4], naipes[c1%4]);
            printf("%s virou: %s de %s\n", nome2, valores[c2/4], naipes[c2%4]);
            if(c1/4 != c2/4 || qtd1 == 0 || qtd2 == 0) break;
            printf("Empate! GUERRA!!! Cartas para baixo...\n");
            // quem tem poucas guarda a ultima para virar
            for(i = 0; i < 3 && qtd1 > 1; i++) tirar(mao1, &qtd1);
            for(i = 0; i < 3 && qtd2 > 1; i++) tirar(mao2, &qtd2);
        }
        if(c1/4 > c2/4 || (c1/4 == c2/4 && qtd1 > 0)){
            for(i = 0; i < qtdMesa; i++) mao1[qtd1++] = mesa[i];
            printf("%s leva as %d cartas da mesa.\n", nome1, qtdMesa);
        } else if(c2/4 > c1/4 || qtd2 > 0){
            for(i = qtdMesa - 1; i >= 0; i--) mao2[qtd2++] = mesa[i];
            printf("%s leva as %d cartas da mesa.\n", nome2, qtdMesa);
        }
    }

    if(qtd1 == 0 && qtd2 == 0) printf("Os dois ficaram sem cartas: empate.\n");
    else if(qtd2 == 0) printf("\n%s ficou sem cartas. %s venceu o jogo!\n", nome2, nome1);
    else if(qtd1 == 0) printf("\n%s ficou sem cartas. %s venceu o jogo!\n", nome1, nome2);
    else printf("Jogo encerrado. Tchau!\n");
    for(i = 0; i < 10; i++) printf("********************\n");
    system("pause");
    return 0;
}
