/* Studente Esempio - Yahtzee per due giocatori, con i dadi in ordine crescente */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct { int faccia, rilanciato; } Dado;
const char *VOCI[20] = {0, "Uno", "Due", "Tre", "Quattro", "Cinque", "Sei", 0, 0, 0, "Tris", "Poker", "Full",
    "Scala piccola", "Scala grande", "Chance", "Yahtzee", "Bonus Yahtzee", 0, "Passa"};
char riga[100];

int lancia(void) { return (int)(rand() / (RAND_MAX + 1.0) * 6) + 1; }
void leggi(void) { if (!fgets(riga, sizeof riga, stdin)) exit(0); }
int confronta(const void *a, const void *b) { return ((Dado *)a)->faccia - ((Dado *)b)->faccia; }

void mostra(Dado d[]) {
    qsort(d, 5, sizeof(Dado), confronta);
    printf("Posizione:  1   2   3   4   5\nDadi:     ");
    for (int i = 0; i < 5; i++) printf(" [%d]", d[i].faccia);
    printf("\n");
}

int punteggio(Dado d[], int codice) {
    int n[7] = {0}, somma = 0, max = 0, diverse = 0, fila = 0, lunga = 0;
    for (int i = 0; i < 5; i++) { n[d[i].faccia]++; somma += d[i].faccia; }
    for (int f = 1; f <= 6; f++) {
        if (n[f] > max) max = n[f];
        if (n[f]) { diverse++; fila++; } else fila = 0;
        if (fila > lunga) lunga = fila;
    }
    switch (codice) {
    case 10: return max >= 3 ? somma : 0;
    case 11: return max >= 4 ? somma : 0;
    case 12: return max == 3 && diverse == 2 ? 25 : 0;
    case 13: return lunga >= 4 ? 30 : 0;
    case 14: return lunga == 5 ? 40 : 0;
    case 15: return somma;
    case 16: return max == 5 ? 50 : 0;
    case 17: return max == 5 ? 100 : 0;
    case 19: return 0;
    default: return n[codice] * codice;
    }
}

int main(void) {
    int scheda[2][20], totale[2] = {0, 0};
    memset(scheda, -1, sizeof scheda);
    srand(time(NULL));
    for (int t = 0; t < 26; t++) {
        int g = t % 2, scelti = 0, ancora = 0, codice;
        Dado d[5];
        printf("\n--- Turno %d, giocatore %d ---\n", t / 2 + 1, g + 1);
        for (int i = 0; i < 5; i++) d[i] = (Dado){lancia(), 0};
        mostra(d);
        printf("Posizioni da rilanciare, tutte attaccate (es. 135), 0 per tenere tutto: ");
        leggi();
        for (int i = 0; i < 5; i++)
            if (strchr(riga, '1' + i)) { d[i] = (Dado){lancia(), 1}; scelti++; }
        if (scelti) {
            mostra(d);
            for (int i = 0; i < 5; i++) {
                if (!d[i].rilanciato) continue;
                printf("Il dado in posizione %d vale %d. Lo rilanci? (1 = sì, 0 = no) ", i + 1, d[i].faccia);
                leggi();
                if (atoi(riga) == 1) { d[i].faccia = lancia(); ancora = 1; }
            }
            if (ancora) mostra(d);
        }
        puts("Caselle libere:");
        for (int c = 1; c < 20; c++)
            if (VOCI[c] && scheda[g][c] < 0) printf("  %2d) %s\n", c, VOCI[c]);
        for (;;) {
            printf("Scrivi il codice della casella: ");
            leggi();
            codice = atoi(riga);
            if (codice < 1 || codice > 19 || !VOCI[codice]) puts("Codice inesistente.");
            else if (scheda[g][codice] >= 0) puts("Casella già usata.");
            else if (codice == 17 && (scheda[g][16] != 50 || !punteggio(d, 17))) puts("Non hai diritto al bonus.");
            else break;
        }
        int punti = punteggio(d, codice);
        if (codice < 17) scheda[g][codice] = punti;
        totale[g] += punti;
        printf("Hai fatto %d punti (totale %d).\n", punti, totale[g]);
    }
    printf("\nTotale finale giocatore 1: %d\nTotale finale giocatore 2: %d\n", totale[0], totale[1]);
    if (totale[0] == totale[1]) puts("Pareggio!");
    else printf("Vince il giocatore %d!\n", totale[0] > totale[1] ? 1 : 2);
    for (int i = 0; i < 10; i++) puts("********************");
    return 0;
}
