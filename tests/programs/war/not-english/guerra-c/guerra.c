/* Studente Inventato - Fondamenti di Informatica, canale B - 3/11/2026
   Guerra. Chi ha poche carte gioca scoperta la sua ultima. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int mano[2][52], n[2], tavolo[52], nt;

int pesca(int g)
{
    int c = mano[g][0];
    n[g]--;
    for (int i = 0; i < n[g]; i++) mano[g][i] = mano[g][i + 1];
    tavolo[nt++] = c;
    return c;
}

int scopri(int g)
{
    char *valori[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    char *semi[] = {"cuori", "quadri", "fiori", "picche"};
    int c = pesca(g);
    printf("Giocatore %d gira: %s di %s\n", g + 1, valori[c % 13], semi[c / 13]);
    return c % 13;
}

int main(void)
{
    int usata[52] = {0};
    char riga[100];
    srand(time(NULL));

    /* estraggo carte a caso finche' non sono uscite tutte */
    for (int i = 0; i < 52; i++) {
        int c;
        do c = rand() % 52; while (usata[c]);
        usata[c] = 1;
        mano[i % 2][n[i % 2]++] = c;
    }
    puts("GUERRA - vince la carta piu' alta");

    while (n[0] > 0 && n[1] > 0) {
        printf("\nPremi 1 e Invio per giocare, un altro tasto per uscire: ");
        if (!fgets(riga, 100, stdin) || riga[0] != '1') break;
        nt = 0;
        int a = scopri(0);
        int b = scopri(1);
        while (a == b && n[0] > 0 && n[1] > 0) {
            puts("Parita': guerra! Si mettono le carte coperte.");
            for (int g = 0; g < 2; g++)
                for (int k = 0; k < 3 && n[g] > 1; k++) pesca(g);
            a = scopri(0);
            b = scopri(1);
        }
        int v = a > b ? 0 : 1;
        if (a == b) {
            if (n[0] == 0 && n[1] == 0) { puts("Carte finite per tutti: pareggio."); break; }
            v = n[0] > 0 ? 0 : 1;
            printf("Giocatore %d non ha carte per la guerra.\n", 2 - v);
        }
        printf("La mano va al giocatore %d\n", v + 1);
        while (nt > 0) {
            int k = rand() % nt;
            mano[v][n[v]++] = tavolo[k];
            tavolo[k] = tavolo[--nt];
        }
        printf("Carte rimaste -> G1: %d | G2: %d\n", n[0], n[1]);
    }
    if (n[0] == 52) puts("Il giocatore 1 ha vinto la partita!");
    if (n[1] == 52) puts("Il giocatore 2 ha vinto la partita!");
    for (int i = 0; i < 10; i++) puts("********************");
    return 0;
}
