/* Trabalho 2 - Jogo da Guerra
   Fiz com lista encadeada para treinar para a prova.
   Quem nao tem cartas suficientes vira a ultima, e o outro baixa a mesma quantidade. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct no { int valor, naipe; struct no *prox; } No;

const char *VALOR[] = {"", "", "Dois", "Três", "Quatro", "Cinco", "Seis", "Sete", "Oito",
                       "Nove", "Dez", "Valete", "Dama", "Rei", "Ás"};
const char *NAIPE[] = {"Paus", "Copas", "Espadas", "Ouros"};
const char *QUEM[] = {"Vovó", "Netinho"};
No *mao[2], *mesa;

int tamanho(No *l) { return l == NULL ? 0 : 1 + tamanho(l->prox); }

void no_fim(No **l, No *c) {
	while (*l != NULL) l = &(*l)->prox;
	c->prox = NULL;
	*l = c;
}

No *tira(No **l, int pos) {
	No *c;
	while (pos-- > 0) l = &(*l)->prox;
	c = *l;
	*l = c->prox;
	return c;
}

No *baixa(int j) {
	No *c = tira(&mao[j], 0);
	no_fim(&mesa, c);
	return c;
}

void recolhe(int j) {
	printf("  => %s leva %d cartas\n", QUEM[j], tamanho(mesa));
	while (mesa != NULL) no_fim(&mao[j], tira(&mesa, rand() % tamanho(mesa)));
}

void rodada(void) {
	int j, k, menor, escondidas;
	No *c[2];
	for (j = 0; j < 2; j++) {
		c[j] = baixa(j);
		printf("  %s de %s <- carta de %s\n", VALOR[c[j]->valor], NAIPE[c[j]->naipe], QUEM[j]);
	}
	if (c[0]->valor != c[1]->valor) {
		recolhe(c[0]->valor > c[1]->valor ? 0 : 1);
		return;
	}
	printf("  Eita, empatou! É GUERRA!\n");
	if (mao[0] == NULL && mao[1] == NULL) return;
	if (mao[0] == NULL) { printf("  Vovó não tem mais o que virar.\n"); recolhe(1); return; }
	if (mao[1] == NULL) { printf("  Netinho não tem mais o que virar.\n"); recolhe(0); return; }
	menor = tamanho(mao[0]) < tamanho(mao[1]) ? tamanho(mao[0]) : tamanho(mao[1]);
	escondidas = menor > 3 ? 3 : menor - 1;
	for (k = 0; k < escondidas; k++) { baixa(0); baixa(1); }
	printf("  (cada lado esconde %d debaixo da toalha)\n", escondidas);
	rodada();
}

int main(void) {
	No *baralho = NULL;
	char linha[80];
	int v, n, r = 0;
	srand((unsigned)time(NULL));
	for (n = 0; n < 4; n++)
		for (v = 2; v <= 14; v++) {
			No *c = malloc(sizeof(No));
			c->valor = v;
			c->naipe = n;
			no_fim(&baralho, c);
		}
	for (n = 52; n > 0; n--) no_fim(&mao[n % 2], tira(&baralho, rand() % n));

	puts("DOMINGO NA CASA DA VOVÓ: quem perder lava a louça");
	while (mao[0] != NULL && mao[1] != NULL) {
		printf("\nDigite 1 para virar ou outra tecla para sair: ");
		if (fgets(linha, 80, stdin) == NULL) break;
		if (linha[0] == '\n') continue;
		if (linha[0] != '1' || linha[1] != '\n') break;
		printf("%dª rodada\n", ++r);
		rodada();
		printf("  Placar: Vovó %d x %d Netinho\n", tamanho(mao[0]), tamanho(mao[1]));
	}
	if (mao[0] == NULL && mao[1] == NULL) puts("\nDeu empate! A louça fica para amanhã.");
	else if (mao[0] == NULL) puts("\nVovó vai lavar a louça, porque Netinho venceu o jogo!");
	else if (mao[1] == NULL) puts("\nNetinho vai lavar a louça, porque Vovó venceu o jogo!");
	else puts("\nO almoço ficou pronto, jogo interrompido.");
	for (n = 1; n <= 200; n++) {
		putchar('*');
		if (n % 20 == 0) putchar('\n');
	}
	return 0;
}
