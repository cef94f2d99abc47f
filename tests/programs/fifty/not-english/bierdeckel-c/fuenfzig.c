// Name: Wiebke Tannenhuber
// Datum: 14.10.   Kurs: Informatik 1, Gruppe B
// Beschreibung: Fuenfzig wie am Stammtisch. Der Wirt schreibt auf den Bierdeckel.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define WUERFEL (1 + rand() % 6)

struct Gast { char name[40]; int punkte; };
const char *auge[6] = {"Eins", "Zwei", "Drei", "Vier", "Fünf", "Sechs"};
char zeile[80];

void lies(void) {
  if (!fgets(zeile, sizeof zeile, stdin)) exit(0);
  zeile[strcspn(zeile, "\r\n")] = 0;
}

// ein Strich pro 5 Punkte
void deckel(struct Gast *g) {
  printf("   ( Deckel von %-10s ", g->name);
  for (int i = 0; i < 10; i++) putchar(i < g->punkte / 5 ? '/' : ' ');
  printf(" macht %d Pkt. )\n", g->punkte);
}

int main(void) {
  struct Gast links = {"", 0}, rechts = {"", 0}, *dran = &links, *wartet = &rechts, *tausch;
  srand((unsigned)time(NULL));
  puts("Grüß Gott im Gasthaus Zum Schiefen Würfel!");
  printf("Wer sitzt links und fängt an? Namen eingeben: "); lies();
  snprintf(links.name, 40, "%.39s", *zeile ? zeile : "Sepp");
  printf("Und wer sitzt rechts? Namen eingeben: "); lies();
  snprintf(rechts.name, 40, "%.39s", *zeile ? zeile : "Resi");
  printf("Soll der Wirt die Regeln erklären? (j/n) "); lies();
  if (*zeile == 'j' || *zeile == 'J')
    puts("Abwechselnd mit zwei Würfeln, nur ein Pasch zählt. Sechserpasch gibt 25,\n"
         "Dreierpasch löscht den eigenen Deckel, jeder andere Pasch gibt 5.\n"
         "Wer zuerst 50 hat, gewinnt. Wer aufgibt, verliert.");

  for (;;) {
    printf("\nDer Becher steht bei %s. [w] würfeln, [h] heimgehen (aufgeben): ", dran->name);
    lies();
    if (*zeile == 'h') {
      printf("Wirklich aufgeben? Es regnet draußen. (j/n) "); lies();
      if (*zeile != 'j') continue;
      printf("%s nimmt den Hut. Damit hat %s gewonnen.\n", dran->name, wartet->name);
      break;
    }
    if (*zeile != 'w') { puts("Wie bitte? Die Musik ist so laut."); continue; }

    int a = WUERFEL, b = WUERFEL;
    if (a == b) {
      printf("Klacker, klacker... zweimal die %s! Pasch!\n", auge[a - 1]);
      switch (a) {
        case 3: dran->punkte = 0; puts("Bier umgekippt, der Deckel ist hin."); break;
        case 6: dran->punkte += 25; puts("Der ganze Saal klopft auf die Tische!"); break;
        case 1: case 2: case 4: case 5: dran->punkte += 5; puts("Der Wirt macht einen Strich.");
      }
    } else {
      printf("Klacker, klacker... eine %s und eine %s. Nix.\n", auge[a - 1], auge[b - 1]);
    }
    deckel(&links);
    deckel(&rechts);
    if (dran->punkte > 49) {
      printf("\nFeierabend! %s zahlt die Zeche, denn %s gewinnt mit %d Punkten. Glückwunsch!\n",
             wartet->name, dran->name, dran->punkte);
      break;
    }
    tausch = dran; dran = wartet; wartet = tausch;
  }
  for (int s = 1; s <= 200; s++) printf(s % 20 ? "*" : "*\n");
  puts("Pfiat euch!");
}
