// Przykladowy Student, Podstawy programowania, grupa 3
// Gra w kosci (Yahtzee) dla dwoch graczy, Visual Studio
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

int kosci[5], pola[2][20];
const char *nazwy[] = { "", "Jedynki", "Dwojki", "Trojki", "Czworki", "Piatki", "Szostki", "", "", "",
	"Trzy jednakowe", "Cztery jednakowe", "Full", "Maly strit", "Duzy strit", "Yahtzee", "Szansa" };

int wczytaj()
{
	int x, c;
	if (scanf_s("%d", &x) != 1) x = -1;
	while ((c = getchar()) != '\n' && c != EOF);
	return x;
}

void pokaz()
{
	for (int i = 0; i < 5; i++) printf("Kostka %d: %d\n", i + 1, kosci[i]);
}

int policz(int kod)
{
	int ile[7] = { 0 }, suma = 0, maks = 0, para = 0;
	for (int i = 0; i < 5; i++) { ile[kosci[i]]++; suma += kosci[i]; }
	for (int i = 1; i <= 6; i++) { if (ile[i] > maks) maks = ile[i]; if (ile[i] == 2) para = 1; }
	if (kod <= 6) return kod * ile[kod];
	if (kod == 10 && maks >= 3) return suma;
	if (kod == 11 && maks >= 4) return suma;
	if (kod == 12 && maks == 3 && para) return 25;
	if (kod == 13 && ile[3] && ile[4] && ((ile[1] && ile[2]) || (ile[2] && ile[5]) || (ile[5] && ile[6]))) return 30;
	if (kod == 14 && maks == 1 && !(ile[1] && ile[6])) return 40;
	if (kod == 15 && maks == 5) return 50;
	if (kod == 16) return suma;
	return 0;
}

int main()
{
	int wynik[2] = { 0, 0 };
	srand((unsigned)time(NULL));
	for (int i = 0; i < 20; i++) pola[0][i] = pola[1][i] = -1;

	for (int runda = 1; runda <= 13; runda++)
		for (int g = 0; g < 2; g++)
		{
			int wybrane[5] = { 0 }, sa = 0, x, kod, pkt;
			printf("\n===== Runda %d, Gracz %d =====\n", runda, g + 1);
			Sleep(200);
			for (int i = 0; i < 5; i++) kosci[i] = rand() % 6 + 1;
			pokaz();
			do {
				printf("Podaj numer kostki do przerzucenia (1-5), 0 konczy wybor: ");
				x = wczytaj();
				if (x >= 1 && x <= 5) wybrane[x - 1] = sa = 1;
			} while (x != 0);
			if (sa)
			{
				for (int i = 0; i < 5; i++) if (wybrane[i]) kosci[i] = rand() % 6 + 1;
				pokaz();
				for (int i = 0; i < 5; i++)
				{
					if (!wybrane[i]) continue;
					do {
						printf("Rzucic kostka %d jeszcze raz? (1 - tak, 0 - nie): ", i + 1);
						x = wczytaj();
					} while (x != 0 && x != 1);
					if (x) kosci[i] = rand() % 6 + 1;
				}
				pokaz();
			}
			printf("Wolne pola:\n");
			for (int k = 1; k <= 16; k++) if (nazwy[k][0] && pola[g][k] < 0) printf("  %d) %s\n", k, nazwy[k]);
			printf("  17) Premia Yahtzee\n  19) Pomin\n");
			while (1)
			{
				printf("Podaj kod pola: ");
				kod = wczytaj();
				if (kod == 19) { pkt = 0; break; }
				if (kod == 17 && pola[g][15] == 50 && policz(15)) { pkt = 100; break; }
				if (kod >= 1 && kod <= 16 && nazwy[kod][0] && pola[g][kod] < 0) { pkt = pola[g][kod] = policz(kod); break; }
				printf("Nie mozna wybrac tego pola!\n");
			}
			wynik[g] += pkt;
			printf("Zdobyte punkty: %d. Razem: %d\n", pkt, wynik[g]);
		}

	printf("\nKONIEC\nGracz 1: %d pkt\nGracz 2: %d pkt\n", wynik[0], wynik[1]);
	if (wynik[0] == wynik[1]) printf("Remis!\n");
	else printf("Wygrywa Gracz %d!\n", wynik[0] > wynik[1] ? 1 : 2);
	for (int i = 0; i < 10; i++) printf("********************\n");
	system("pause");
	return 0;
}
