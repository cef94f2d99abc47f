// Kniffel fuer eine Person - Uebungsblatt 7
// Die Wuerfel werden immer sortiert, dann sind die Strassen einfacher.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FREI -1
#define WUERFELN (rand() % 6 + 1)

typedef struct { int augen; int neu; } Wuerfel;
Wuerfel w[5];
int block[17], extra = 0;
char zeile[100];
const char *feld[17] = {0, "Einser", "Zweier", "Dreier", "Vierer", "Fuenfer", "Sechser", 0, 0, 0,
  "Dreierpasch", "Viererpasch", "Full House", "Kleine Strasse", "Grosse Strasse", "Kniffel", "Chance"};

void lies(void) { if (!fgets(zeile, sizeof zeile, stdin)) exit(1); }

void zeige(int nr) {
  for (int a = 0; a < 4; a++)
    for (int b = 0; b < 4 - a; b++)
      if (w[b].augen > w[b+1].augen) { Wuerfel t = w[b]; w[b] = w[b+1]; w[b+1] = t; }
  printf("Stelle  | 1 | 2 | 3 | 4 | 5 |\n--------+---+---+---+---+---+\n%d. Wurf |", nr);
  for (int i = 0; i < 5; i++) printf(" %d |", w[i].augen);
  printf("\n");
}

int werte(int k) {
  int s = 0, gleich = 0, folge = 1, beste = 1;
  int a = w[0].augen, b = w[1].augen, c = w[2].augen, d = w[3].augen, e = w[4].augen;
  for (int i = 0; i < 5; i++) { s += w[i].augen; if (w[i].augen == k) gleich += k; }
  for (int i = 1; i < 5; i++) {
    if (w[i].augen == w[i-1].augen + 1) folge++;
    else if (w[i].augen != w[i-1].augen) folge = 1;
    if (folge > beste) beste = folge;
  }
  switch (k) {
    case 10: return (a == c || b == d || c == e) ? s : 0;
    case 11: return (a == d || b == e) ? s : 0;
    case 12: return (a == b && d == e && (c == b || c == d)) ? 25 : 0;
    case 13: return beste >= 4 ? 30 : 0;
    case 14: return beste == 5 ? 40 : 0;
    case 15: return a == e ? 50 : 0;
    case 16: return s;
  }
  return gleich;
}

int summe(int von, int bis) {
  int s = 0;
  for (int k = von; k <= bis; k++) if (block[k] != FREI) s += block[k];
  return s;
}

int main(void) {
  srand(time(NULL));
  for (int k = 0; k < 17; k++) block[k] = FREI;
  puts("K N I F F E L\nAb 63 Punkten oben gibt es am Ende 35 Punkte Bonus.");
  for (int runde = 1; runde <= 13; runde++) {
    int anzahl = 0, ok, k, p;
    printf("\n======== %d. Runde (danach noch %d) ========\n", runde, 13 - runde);
    for (int i = 0; i < 5; i++) { w[i].augen = WUERFELN; w[i].neu = 0; }
    zeige(1);
    do {
      printf("Welche Stellen kommen zurueck in den Becher? (z.B. 1,3,5 / 0 = keine): ");
      lies();
      ok = strspn(zeile, "012345, \r\n") == strlen(zeile);
      if (!ok) puts("Wie bitte?");
    } while (!ok);
    for (int i = 0; i < 5; i++)
      if (strchr(zeile, '1' + i)) { w[i].augen = WUERFELN; w[i].neu = 1; anzahl++; }
    if (anzahl) {
      zeige(2);
      anzahl = 0;
      for (int i = 0; i < 5; i++) if (w[i].neu) {
        do { printf("Stelle %d (zeigt %d) nochmal werfen? 1 = ja, 0 = nein: ", i + 1, w[i].augen); lies(); }
        while (zeile[0] != '0' && zeile[0] != '1');
        if (zeile[0] == '1') { w[i].augen = WUERFELN; anzahl++; }
      }
      if (anzahl) zeige(3);
    }
    printf("Noch frei:");
    for (k = 1; k < 17; k++) if (feld[k] && block[k] == FREI) printf(" %s=%d", feld[k], k);
    printf("\nSonst: Zusatzkniffel=17 Aussetzen=19\n");
    for (p = -1; p < 0; ) {
      printf("Wo eintragen? Kennzahl: ");
      lies();
      k = atoi(zeile);
      if (k == 19) p = 0;
      else if (k == 17 && block[15] == 50 && werte(15)) { p = 100; extra += p; }
      else if (k < 1 || k > 16 || !feld[k]) puts("Das geht leider nicht.");
      else if (block[k] != FREI) puts("Da steht schon was drin.");
      else p = block[k] = werte(k);
    }
    printf("Macht %d Punkte. %s\n", p, p >= 25 ? "Sauber!" : p ? "Naja." : "Tja.");
  }
  int oben = summe(1, 6), bonus = oben >= 63 ? 35 : 0;
  printf("\nAbrechnung\nOberer Teil    %4d\nBonus          %4d\nUnterer Teil   %4d\nZusatzkniffel  %4d\n", oben, bonus, summe(10, 16), extra);
  printf("Endsumme       %4d\n\n", oben + bonus + summe(10, 16) + extra);
  for (int i = 0; i < 10; i++) printf("********************\n\n");
  return 0;
}
