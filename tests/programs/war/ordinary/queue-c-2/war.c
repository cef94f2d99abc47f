/* Sample Student - war card game - hw6 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int a[52], b[52], na, nb, pot[52], np;
char R[] = "23456789TJQKA", S[] = "cdhs";

int pop(int h[], int *n) {
    int c = h[0], i;
    for (i = 1; i < *n; i++) h[i-1] = h[i];
    (*n)--;
    pot[np++] = c;
    return c;
}

int main() {
    int used[52] = {0}, i, c, x, y, t = 0, over = 0;
    char s[80];
    srand(time(NULL));
    for (i = 0; i < 52; i++) {
        do c = rand() % 52; while (used[c]);
        used[c] = 1;
        if (i % 2) b[nb++] = c; else a[na++] = c;
    }
    while (na && nb) {
        printf("cards left: P1=%d P2=%d\n1=flip, other=exit: ", na, nb);
        if (scanf("%79s", s) != 1 || s[0] != '1' || s[1]) break;
        np = 0;
        x = pop(a, &na); y = pop(b, &nb);
        printf("#%d  %c%c vs %c%c", ++t, R[x%13], S[x/13], R[y%13], S[y/13]);
        while (x%13 == y%13) {
            printf("  WAR\n");
            if (na < 4 || nb < 4) { over = 1; break; }
            for (i = 0; i < 4; i++) { x = pop(a, &na); y = pop(b, &nb); }
            printf("    XX XX XX %c%c vs XX XX XX %c%c", R[x%13], S[x/13], R[y%13], S[y/13]);
        }
        if (over) {
            if (na == nb) printf("both short. draw\n");
            else printf("P%d cant finish the war. P%d WINS THE GAME\n", na < nb ? 1 : 2, na < nb ? 2 : 1);
            break;
        }
        printf("  -> P%d\n", x%13 > y%13 ? 1 : 2);
        while (np > 0) { // random order so it doesnt go forever
            i = rand() % np;
            if (x%13 > y%13) a[na++] = pot[i]; else b[nb++] = pot[i];
            pot[i] = pot[--np];
        }
        if (!na || !nb) printf("cards left: P1=%d P2=%d\nP%d WINS THE GAME\n", na, nb, na ? 1 : 2);
    }
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
