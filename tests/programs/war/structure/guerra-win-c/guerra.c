/* Studente Fittizio - Fondamenti di Informatica - gioco della Guerra (Dev-C++) */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

int mazzo[52], mano[2][52], testa[2], quante[2], tavolo[52], n;

int pesca(int g)
{
	int c = mano[g][testa[g]];
	testa[g] = (testa[g] + 1) % 52;
	quante[g]--;
	tavolo[n++] = c;
	return c;
}

void stampa(int g, int c)
{
	char *semi[] = {"cuori", "quadri", "fiori", "picche"};
	printf("Giocatore %d gira: ", g);
	switch (c / 4 + 2) {
		case 11: printf("J"); break;
		case 12: printf("Q"); break;
		case 13: printf("K"); break;
		case 14: printf("Asso"); break;
		default: printf("%d", c / 4 + 2);
	}
	printf(" di %s\n", semi[c % 4]);
}

int main()
{
	int i, j, tmp, c1, c2, v, fine = 0;
	char tasto;
	system("color 0A");
	srand((unsigned)time(NULL));
	for (i = 0; i < 52; i++) mazzo[i] = i;
	for (i = 51; i > 0; i--) {
		j = rand() % (i + 1);
		tmp = mazzo[i]; mazzo[i] = mazzo[j]; mazzo[j] = tmp;
	}
	for (i = 0; i < 26; i++) { mano[0][i] = mazzo[i]; mano[1][i] = mazzo[i + 26]; }
	quante[0] = quante[1] = 26;
	printf("GUERRA - vince chi prende tutte le 52 carte\n");
	while (!fine) {
		printf("\nPremi 1 e Invio per giocare, un altro tasto per uscire: ");
		scanf("%c", &tasto);
		fflush(stdin);
		if (tasto != '1') break;
		n = 0;
		c1 = pesca(0); c2 = pesca(1);
		stampa(1, c1); stampa(2, c2);
		while (c1 / 4 == c2 / 4 && !fine) {
			printf("Parità! GUERRA!\n");
			if (quante[0] < 4 || quante[1] < 4) fine = 1;
			else {
				for (i = 0; i < 3; i++) { pesca(0); pesca(1); }
				printf("...tre carte coperte a testa...\n");
				Sleep(500);
				c1 = pesca(0); c2 = pesca(1);
				stampa(1, c1); stampa(2, c2);
			}
		}
		if (fine) printf("Non ci sono abbastanza carte per la guerra.\n");
		else {
			v = c1 > c2 ? 0 : 1;
			for (i = 0; i < n; i++) mano[v][(testa[v] + quante[v]++) % 52] = tavolo[i];
			printf("Prende il giocatore %d\n", v + 1);
			if (quante[1 - v] == 0) fine = 1;
		}
		printf("Carte G1: %d\tCarte G2: %d\n", quante[0], quante[1]);
	}
	if (fine && quante[0] == quante[1]) printf("La partita è patta\n");
	else if (fine) printf("Il giocatore %d ha vinto la partita!\n", quante[0] > quante[1] ? 1 : 2);
	for (i = 0; i < 10; i++) printf("********************\n");
	system("PAUSE");
	return 0;
}
