/*
 * Nome: Ottavia Brambizzi - Data: 14 ottobre
 * Informatica 1, sezione B
 * Cinquanta: due avventori si giocano a dadi il conto dell'osteria.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define DADO (1 + (int)(6.0 * rand() / (RAND_MAX + 1.0)))

int main(void)
{
char nomeA[40], nomeB[40];
const char *parola[] = {"zero", "uno", "due", "tre", "quattro", "cinque", "sei"};
int puntiA = 0, puntiB = 0, x, y, scelta, i, mano = 0;
srand((unsigned)time(NULL));
puts("~~~ OSTERIA DEL CINQUANTA ~~~");
puts("Si tirano due dadi a turno. Vince chi arriva per primo a 50 punti.");
puts("Doppio sei vale 25, doppio tre azzera i tuoi punti, gli altri doppi valgono 5.");
puts("Il resto non vale niente. Chi si ritira perde e paga il conto.");
printf("Nome del primo giocatore: "); scanf("%39s", nomeA);
printf("Nome del secondo giocatore: "); scanf("%39s", nomeB);

/* tocca al primo */
primo:
    mano++;
    printf("\n===== %d^ mano =====\n", mano);
chiediA:
    printf("Tocca a %s. Digita 7 per tirare, 0 per ritirarti: ", nomeA);
    if (scanf("%d", &scelta) != 1) { scanf("%*s"); goto chiediA; }
    if (scelta == 0) { printf("%s si ritira e paga il conto. Vince %s!\n", nomeA, nomeB); goto fine; }
    if (scelta != 7) goto chiediA;
    x = DADO; y = DADO;
    if (x == y) printf("Esce un doppio %s!\n", parola[x]);
    else printf("Escono %s e %s. Pazienza.\n", parola[x], parola[y]);
    if (x == y) switch (x) {
        case 3: puntiA = 0; puts("L'oste passa lo straccio sulla lavagna..."); break;
        case 6: puntiA += 25; puts("Da bere per tutti!"); break;
        case 1: case 2: case 4: case 5: puntiA += 5; break;
    }
    printf("Lavagna: %s %d - %d %s\n", nomeA, puntiA, puntiB, nomeB);
    if (puntiA >= 50) { printf("Complimenti %s, hai vinto con %d punti! Paga %s.\n", nomeA, puntiA, nomeB); goto fine; }

/* tocca al secondo */
chiediB:
    printf("Tocca a %s. Digita 7 per tirare, 0 per ritirarti: ", nomeB);
    if (scanf("%d", &scelta) != 1) { scanf("%*s"); goto chiediB; }
    if (scelta == 0) { printf("%s si ritira e paga il conto. Vince %s!\n", nomeB, nomeA); goto fine; }
    if (scelta != 7) goto chiediB;
    x = DADO; y = DADO;
    if (x == y) printf("Esce un doppio %s!\n", parola[x]);
    else printf("Escono %s e %s. Pazienza.\n", parola[x], parola[y]);
    if (x == y) switch (x) {
        case 3: puntiB = 0; puts("L'oste passa lo straccio sulla lavagna..."); break;
        case 6: puntiB += 25; puts("Da bere per tutti!"); break;
        case 1: case 2: case 4: case 5: puntiB += 5; break;
    }
    printf("Lavagna: %s %d - %d %s\n", nomeA, puntiA, puntiB, nomeB);
    if (puntiB >= 50) { printf("Complimenti %s, hai vinto con %d punti! Paga %s.\n", nomeB, puntiB, nomeA); goto fine; }
    goto primo;

fine:
    printf("Conto: %d,%02d euro. Arrivederci!\n", mano * 35 / 100, mano * 35 % 100);
    for (i = 0; i < 10; i++) puts("********************\n");
    return 0;
}
