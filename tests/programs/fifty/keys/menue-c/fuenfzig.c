/* Name: Max Mustermann
 * Datum: 05.11.2026
 * Kurs: Informatik 1, Gruppe (Section) C
 * Beschreibung: Würfelspiel Fünfzig für zwei Personen, mit Hauptmenü.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ZIEL 50

/* Liest eine Zahl, -1 bei falscher Eingabe */
int zahlLesen(void)
{
  int zahl = -1;
  int zeichen;

  scanf("%d", &zahl);
  while ((zeichen = getchar()) != '\n' && zeichen != EOF);
  return zahl;
}

/* Ein Zug. Gibt 0 zurück, wenn der Spieler aufgibt */
int zug(int nummer, int *punkte)
{
  int wahl, wuerfelA, wuerfelB;

  do {
    printf("Spieler %d: 5 = würfeln, 0 = aufgeben > ", nummer);
    wahl = zahlLesen();
  } while (wahl != 5 && wahl != 0);
  if (wahl == 0) return 0;

  wuerfelA = 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
  wuerfelB = 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
  printf("Würfel 1: %d   Würfel 2: %d\n", wuerfelA, wuerfelB);

  if (wuerfelA == wuerfelB) {
    printf("Pasch!\n");
    if (wuerfelA == 6) *punkte += 25;
    else if (wuerfelA == 3) *punkte = 0;
    else *punkte += 5;
  }
  return 1;
}

/* Eine ganze Partie */
void spielen(void)
{
  int punkte[3] = {0, 0, 0};
  int dran = 2;

  do {
    dran = 3 - dran;
    if (!zug(dran, &punkte[dran])) {
      printf("Aufgegeben. Sieger ist Spieler %d.\n", 3 - dran);
      return;
    }
    printf("Spielstand (Spieler 1 : Spieler 2)  %d : %d\n\n", punkte[1], punkte[2]);
  } while (punkte[dran] < ZIEL);

  printf("Glückwunsch, Spieler %d! Du gewinnst mit %d Punkten.\n", dran, punkte[dran]);
}

int main(void)
{
  int wahl, zeile;

  srand(time(NULL));

  /* Hauptmenü */
  do {
    printf("\n***** FÜNFZIG *****\n1. Spielregeln\n2. Neues Spiel\n3. Beenden\n");
    printf("Bitte 1, 2 oder 3 eingeben: ");
    wahl = zahlLesen();
    if (wahl == 1) {
      printf("Ihr würfelt abwechselnd mit zwei Würfeln. Ein Pasch bringt 5 Punkte,\n");
      printf("ein Sechserpasch 25, ein Dreierpasch löscht die eigenen Punkte.\n");
      printf("Wer zuerst 50 hat, gewinnt. Wer aufgibt, verliert.\n");
    }
    if (wahl == 2) {
      spielen();
      for (zeile = 0; zeile < 10; zeile++)
        printf("   ********************\n");
    }
  } while (wahl != 3);

  return 0;
}
