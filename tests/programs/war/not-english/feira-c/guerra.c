/* Guerra na Feira - trabalho de Algoritmos
   As cartas nunca saem do lugar: cada uma tem um dono e uma senha, igual fila
   de banco. A carta de cima e a que tem a menor senha. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MESA 0
#define PASTEL 1
#define CALDO 2

int dono[52], senha[52], proxima = 0;
const char *barraca[] = {"Mesa", "Dona do Pastel", "Seu do Caldo"};
const char *valor[] = {"dois", "três", "quatro", "cinco", "seis", "sete", "oito",
                       "nove", "dez", "valete", "dama", "rei", "ás"};
const char *naipe[] = {"paus", "copas", "espadas", "ouros"};
const char *grito[] = {"Olha a laranja, 3 por 10!", "Hoje tá barato, freguesa!",
                       "Pode provar que é docinho!", "É a hora da xepa!"};

int conta(int quem)
{
	int n = 0;
	for (int i = 0; i < 52; i++)
		if (dono[i] == quem) n++;
	return n;
}

int tira(int quem)
{
	int c = -1;
	for (int i = 0; i < 52; i++)
		if (dono[i] == quem && (c < 0 || senha[i] < senha[c])) c = i;
	dono[c] = MESA;
	return c;
}

void entrega(int quem, int quantas)
{
	while (quantas > 0) {
		int c = rand() % 52;
		if (dono[c] != MESA) continue;
		dono[c] = quem;
		senha[c] = proxima++;
		quantas--;
	}
}

int vira(int quem)
{
	int c = tira(quem);
	printf("  %s vira %s de %s\n", barraca[quem], valor[c % 13], naipe[c / 13]);
	return c % 13;
}

void estoque(void)
{
	puts("\n------------- ESTOQUE -------------");
	for (int q = PASTEL; q <= CALDO; q++) {
		printf("%-15s ", barraca[q]);
		for (int i = 0; i < conta(q); i++) putchar('o');
		printf(" (%d)\n", conta(q));
	}
}

int main(void)
{
	char linha[80];
	int campeao = -1;
	srand((unsigned)time(NULL));
	entrega(PASTEL, 26);
	entrega(CALDO, 26);
	puts("GUERRA NA FEIRA\nQuem ficar com as 52 cartas ganha o ponto da esquina.");

	while (campeao < 0) {
		estoque();
		do {
			printf("Digite 1 para jogar ou outra tecla para desmontar a barraca: ");
			if (fgets(linha, sizeof linha, stdin) == NULL) linha[0] = 'x';
		} while (linha[0] == '\n');
		if (linha[0] != '1') break;

		int p = vira(PASTEL);
		int c = vira(CALDO);
		while (p == c && conta(PASTEL) > 3 && conta(CALDO) > 3) {
			puts("  Empatou, deu briga! Três cartas viradas pra baixo de cada lado...");
			for (int i = 0; i < 3; i++) { tira(PASTEL); tira(CALDO); }
			p = vira(PASTEL);
			c = vira(CALDO);
		}
		if (p == c) {
			puts("  Empatou, mas faltou mercadoria pra briga.");
			if (conta(PASTEL) == conta(CALDO)) campeao = MESA;
			else campeao = conta(PASTEL) > conta(CALDO) ? PASTEL : CALDO;
		} else {
			int leva = p > c ? PASTEL : CALDO;
			printf("  %s põe %d cartas na sacola. \"%s\"\n", barraca[leva], conta(MESA), grito[rand() % 4]);
			entrega(leva, conta(MESA));
			if (conta(leva) == 52) campeao = leva;
		}
	}

	if (campeao > 0) {
		for (int i = 0; i < 52; i++) dono[i] = campeao;
		estoque();
		printf("\nAcabou a feira! %s venceu e fica com o ponto da esquina.\n", barraca[campeao]);
	} else if (campeao == MESA) puts("Deu empate, ninguém venceu.");
	else puts("Começou a chover, todo mundo pra casa.");
	for (int i = 0; i < 10; i++) puts("********************\n");
	return 0;
}
