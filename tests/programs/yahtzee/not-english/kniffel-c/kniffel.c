// Kniffel (so heisst Yahtzee bei uns), mit Bonus oben wie auf dem echten Block.
// Die Wuerfel werden mit Bubblesort aus Uebung 4 sortiert.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

typedef struct { int augen; int locker; } Wuerfel;
typedef struct { char name[32]; int feld[17]; int voll[17]; int extra; } Zettel;

Wuerfel w[5];
Zettel z[4];
int anzahl;
char zeile[100];
const char *titel[17] = {0, "Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser", 0, 0, 0,
	"Dreierpasch", "Viererpasch", "Full House", "Kleine Straße", "Große Straße", "Kniffel", "Chance"};

void lies(void) { if (!fgets(zeile, sizeof zeile, stdin)) exit(1); }

void becher(void)
{
	printf("klapper");
	for (int i = 0; i < 3; i++) { printf("."); fflush(stdout); Sleep(100); }
	for (int i = 0; i < 5; i++)
		if (w[i].locker) w[i].augen = 1 + rand() % 6;
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4 - i; j++)
			if (w[j].augen > w[j+1].augen) { Wuerfel h = w[j]; w[j] = w[j+1]; w[j+1] = h; }
	printf("\n  Stelle |  1   2   3   4   5\n  Augen  |");
	for (int i = 0; i < 5; i++) printf(" <%d>", w[i].augen);
	printf("\n");
}

int oben(Zettel *p) { int s = 0; for (int i = 1; i <= 6; i++) s += p->feld[i]; return s; }
int bonus(Zettel *p) { return oben(p) >= 63 ? 35 : 0; }
int gesamt(Zettel *p)
{
	int s = oben(p) + bonus(p) + p->extra;
	for (int i = 10; i <= 16; i++) s += p->feld[i];
	return s;
}

int werte(int nr)
{
	int summe = 0, folge = 1, beste = 1, a = w[0].augen, b = w[1].augen, c = w[2].augen, d = w[3].augen, e = w[4].augen;
	for (int i = 0; i < 5; i++)
		if (nr > 6 || w[i].augen == nr) summe += w[i].augen;
	for (int i = 1; i < 5; i++) {
		if (w[i].augen == w[i-1].augen + 1) folge++;
		else if (w[i].augen != w[i-1].augen) folge = 1;
		if (folge > beste) beste = folge;
	}
	switch (nr) {
	case 10: return (a == c || b == d || c == e) ? summe : 0;
	case 11: return (a == d || b == e) ? summe : 0;
	case 12: return (a == b && d == e && (c == b || c == d)) ? 25 : 0;
	case 13: return beste >= 4 ? 30 : 0;
	case 14: return beste == 5 ? 40 : 0;
	case 15: return a == e ? 50 : 0;
	}
	return summe;
}

void block(void)
{
	printf("\n Nr |");
	for (int s = 0; s < anzahl; s++) printf(" %8.8s |", z[s].name);
	printf(" Feld\n");
	for (int i = 1; i <= 16; i++) {
		if (!titel[i]) continue;
		printf(" %2d |", i);
		for (int s = 0; s < anzahl; s++) {
			if (!z[s].voll[i]) printf("          |");
			else if (z[s].feld[i] == 0) printf("     ---- |");
			else printf(" %8d |", z[s].feld[i]);
		}
		printf(" %s\n", titel[i]);
	}
	printf(" (17 = Extra-Kniffel, 19 = aussetzen)\n");
}

void zug(Zettel *p)
{
	int n = 0, nr;
	for (int i = 0; i < 5; i++) w[i].locker = 1;
	becher();
	printf("Welche Stellen zurück in den Becher? (z.B. 135, 0 = keine) ");
	lies();
	for (int i = 0; i < 5; i++) { w[i].locker = strchr(zeile, '1' + i) != NULL; n += w[i].locker; }
	if (n) {
		becher();
		do {
			printf("Dieselben Würfel alle noch einmal werfen? (1 = ja, 0 = nein) ");
			lies();
		} while (zeile[0] != '0' && zeile[0] != '1');
		if (zeile[0] == '1') becher();
	}
	block();
	for (;;) {
		printf("Wo eintragen? Nr eingeben: ");
		lies();
		nr = atoi(zeile);
		if (nr == 19) { puts("Ausgesetzt, 0 Punkte."); return; }
		if (nr == 17) {
			if (p->feld[15] == 50 && werte(15)) { p->extra += 100; puts("Wahnsinn!! 100 Punkte!"); return; }
			puts("Nicht schummeln.");
		}
		else if (nr < 1 || nr > 16 || !titel[nr]) puts("Das Feld gibt es nicht.");
		else if (p->voll[nr]) puts("Da steht schon was.");
		else break;
	}
	n = bonus(p);
	p->feld[nr] = werte(nr);
	p->voll[nr] = 1;
	if (p->feld[nr]) printf("%s: %d Punkte notiert.\n", titel[nr], p->feld[nr]);
	else printf("%s wird gestrichen. Tja.\n", titel[nr]);
	if (bonus(p) > n) puts("Oben geschafft, 35 Bonus dazu!");
	else if (nr <= 6 && !n) printf("(Bis zum Bonus fehlen noch %d.)\n", 63 - oben(p));
}

int main(void)
{
	srand((unsigned)time(NULL));
	puts("K N I F F E L A B E N D");
	do { printf("Wie viele spielen mit (2-4)? "); lies(); anzahl = atoi(zeile); } while (anzahl < 2 || anzahl > 4);
	for (int s = 0; s < anzahl; s++) {
		printf("Name der %d. Person: ", s + 1);
		lies();
		if (sscanf(zeile, "%31[^\r\n]", z[s].name) != 1) sprintf(z[s].name, "Gast %c", 'A' + s);
	}
	for (int runde = 1; runde <= 13; runde++)
		for (int s = 0; s < anzahl; s++) {
			system("cls");
			printf("%d. Runde - %s hat den Becher\n", runde, z[s].name);
			zug(&z[s]);
			printf("Zwischenstand %s: %d\nWeiter mit Eingabetaste...", z[s].name, gesamt(&z[s]));
			lies();
		}
	puts("\nENDSTAND");
	for (int s = 0; s < anzahl; s++) {
		int platz = 1;
		for (int t = 0; t < anzahl; t++) if (gesamt(&z[t]) > gesamt(&z[s])) platz++;
		printf("%s: %d Punkte, Platz %d - %s\n", z[s].name, gesamt(&z[s]), platz, platz == 1 ? "gewonnen!" : "muss abwaschen");
	}
	for (int i = 0; i < 10; i++) puts("********************\n");
	return 0;
}
