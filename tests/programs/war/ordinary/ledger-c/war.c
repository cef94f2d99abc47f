/* Sample Student Terse, CS 107. War, one table row a flip. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int q[2][52], head[2], n[2], pot[52], np;

void put(int p, int c) { q[p][(head[p] + n[p]++) % 52] = c; }

int lay(int p) {
    int c = q[p][head[p]];
    head[p] = (head[p] + 1) % 52;
    n[p]--;
    return pot[np++] = c;
}

int main(void) {
    const char *R = "23456789TJQKA", *S = "cdhs";
    int d[52], i, t = 0;
    char in[80];
    srand(time(0));
    for (i = 0; i < 52; i++) d[i] = i;
    for (i = 51; i > 0; i--) { int j = rand() % (i + 1), x = d[i]; d[i] = d[j]; d[j] = x; }
    for (i = 0; i < 52; i++) put(i % 2, d[i]);

    while (n[0] && n[1]) {
        int w = -1;
        printf("1=go, other=quit> ");
        if (!fgets(in, sizeof in, stdin) || strcmp(in, "1\n")) break;
        np = 0;
        printf("turn  P1  P2  result\n");
        t++;
        while (w < 0) {
            int a = lay(0), b = lay(1);
            printf("%4d  %c%c  %c%c  ", t, R[a % 13], S[a / 13], R[b % 13], S[b / 13]);
            if (a % 13 != b % 13) {
                w = b % 13 > a % 13;
                printf("P%d\n", w + 1);
            } else if (n[0] < 4 || n[1] < 4) {
                if (n[0] == n[1]) { puts("war\nboth short: draw"); goto done; }
                w = n[1] > n[0];
                printf("war\nP%d short\n", 2 - w);
                while (n[!w]) lay(!w);
            } else {
                puts("war");
                for (i = 0; i < 3; i++) { lay(0); lay(1); }
            }
        }
        while (np) { i = rand() % np; put(w, pot[i]); pot[i] = pot[--np]; }
        printf("cards P1:%d P2:%d\n", n[0], n[1]);
    }
    if (!n[0] || !n[1]) printf("winner P%d\n", n[0] ? 1 : 2);
done:
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
