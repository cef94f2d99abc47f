#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int score[2] = {0, 0}, p = 0, a, b, i, before;
    char c = 'y';
    srand(time(0));
    puts("In Fifty each player rolls two dice, doubles give points, and 50 points wins the game.");
    while (1) {
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        before = score[p];
        printf("Player #%d rolls %d and %d\n", p + 1, a, b);
        if (a == b && a == 6) { score[p] += 25; printf("Boxcars! From %d up to %d.\n", before, score[p]); }
        else if (a == b && a == 3) { score[p] = 0; printf("Bad luck, back to zero.\n"); }
        else if (a == b) { score[p] += 5; printf("5 points! From %d up to %d.\n", before, score[p]); }
        else printf("0 points, still on %d.\n", score[p]);
        printf("Your opponent has %d.\n", score[1 - p]);
        if (score[p] >= 50) { printf("Player #%d beat Player #%d with %d points\n", p + 1, 2 - p, score[p]); break; }
        p = 1 - p;
        printf("Continue (Y/N)? ");
        scanf(" %c", &c);
        if (c == 'N' || c == 'n') { printf("Player #%d quit. Player #%d wins.\n", p + 1, 2 - p); break; }
    }
    for (i = 0; i < 10; i++) puts("********************");
}
