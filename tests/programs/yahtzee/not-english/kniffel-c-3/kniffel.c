/* Kniffel im Schrebergarten.
   Alle Wuerfel stecken in EINER fuenfstelligen Zahl, das spart ein Array. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

long wurf;
long stelle[6] = {0, 10000, 1000, 100, 10, 1};
#define W(i) ((int)(wurf / stelle[i] % 10))
char *wort[] = {"", "Eins", "Zwei", "Drei", "Vier", "Fünf", "Sechs"};
int beet[4][20], ernte[4];
char name[4][40];

void neu(int i) { wurf += (rand() % 6 + 1 - W(i)) * stelle[i]; }
void zeig() { printf("Auf dem Gartentisch liegen: %s, %s, %s, %s und %s.\n", wort[W(1)], wort[W(2)], wort[W(3)], wort[W(4)], wort[W(5)]); }
int anz(int a) { return (W(1)==a) + (W(2)==a) + (W(3)==a) + (W(4)==a) + (W(5)==a); }
int zahl() {
  int z, r;
  while ((r = scanf("%d", &z)) != 1) {
    if (r == EOF) exit(1);
    scanf("%*s");
    printf("Bitte eine Zahl eingeben: ");
  }
  return z;
}

int main() {
  int n, s, runde, i, k, p, gewaehlt, meiste, paar, summe, best;
  int marke[6];
  srand((unsigned)time(NULL));
  printf("~~ Kniffel im Kleingartenverein Abendrot e.V. ~~\n");
wieviele:
  printf("Wie viele Spieler (1-4)? ");
  n = zahl();
  if (n < 1 || n > 4) goto wieviele;
  for (s = 0; s < n; s++) { printf("Name für Parzelle %c: ", 'A' + s); scanf(" %39[^\n]", name[s]); }

  for (runde = 1; runde <= 13; runde++)
  for (s = 0; s < n; s++) {
    printf("\n,,,,,,,, %d. Woche, %s ist dran ,,,,,,,,\n", runde, name[s]);
    for (i = 1; i <= 5; i++) { neu(i); marke[i] = 0; }
    zeig();
    gewaehlt = 0;
jaeten:
    printf("Welcher Würfel ist Unkraut und wird neu geworfen? Position 1-5, 0 = fertig: ");
    k = zahl();
    if (k >= 1 && k <= 5) { marke[k] = 1; gewaehlt = 1; goto jaeten; }
    if (k != 0) { printf("Den gibt es nicht.\n"); goto jaeten; }
    if (!gewaehlt) goto eintragen;
    for (i = 1; i <= 5; i++) if (marke[i]) neu(i);
    zeig();
    for (i = 1; i <= 5; i++) if (marke[i]) {
      do { printf("Den %d. Würfel (%s) nochmal werfen? 1 = ja, 0 = nein: ", i, wort[W(i)]); k = zahl(); } while (k != 0 && k != 1);
      if (k) neu(i);
    }
    zeig();
eintragen:
    printf("1-6 Einser bis Sechser / 10 Dreierpasch / 11 Viererpasch / 12 Full House / 13 Kleine Straße\n"
           "14 Große Straße / 15 Chance / 16 Kniffel / 17 Kniffel-Bonus / 19 Aussetzen\nNummer des Beets: ");
    k = zahl();
    meiste = paar = summe = p = 0;
    for (i = 1; i <= 6; i++) { if (anz(i) > meiste) meiste = anz(i); if (anz(i) == 2) paar = 1; summe += i * anz(i); }
    if (k < 1 || k > 19 || (k > 6 && k < 10) || k == 18) { printf("Steht nicht in der Satzung!\n"); goto eintragen; }
    if (beet[s][k]) { printf("Da wächst schon was!\n"); goto eintragen; }
    if (k == 17 && (meiste < 5 || beet[s][16] != 51)) { printf("Vom Vorstand nicht genehmigt!\n"); goto eintragen; }
    if (k <= 6) p = k * anz(k);
    if (k == 10 && meiste >= 3) p = summe;
    if (k == 11 && meiste >= 4) p = summe;
    if (k == 12 && meiste == 3 && paar) p = 25;
    if (k == 13) for (i = 1; i <= 3; i++) if (anz(i) && anz(i+1) && anz(i+2) && anz(i+3)) p = 30;
    if (k == 14 && anz(2) && anz(3) && anz(4) && anz(5) && (anz(1) || anz(6))) p = 40;
    if (k == 15) p = summe;
    if (k == 16 && meiste == 5) p = 50;
    if (k == 17) p = 100;
    if (k < 17) beet[s][k] = p + 1; /* plus 1, weil 0 "frei" heisst */
    ernte[s] += p;
    if (p) printf("%s erntet %d Radieschen.\n", name[s], p);
    else printf("%s erntet leider keine Radieschen.\n", name[s]);
  }

  printf("\nErntedank! Endstand:\n");
  for (best = s = 0; s < n; s++) { printf("  %s: %d Radieschen\n", name[s], ernte[s]); if (ernte[s] > best) best = ernte[s]; }
  for (s = 0; s < n; s++) if (ernte[s] == best) printf("Der goldene Gartenzwerg geht an %s.\n", name[s]);
  for (i = 0; i < 10; i++) printf("********************\n\n");
  return 0;
}
