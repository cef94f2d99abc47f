#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int mine = 0, its = 0;
    srand(time(NULL));
    while (mine < 100 && its < 100) {
        int pile = 0, more = 1;
        puts("Over to you");
        while (more) {
            int face = rand() % 6 + 1;
            printf("Face %d\n", face);
            if (face == 1) { pile = 0; break; }
            pile += face;
            printf("Pile %d. Enter 1 for more, 0 to keep it: ", pile);
            scanf("%d", &more);
        }
        mine += pile;
        printf("You stand on %d\n", mine);
        if (mine >= 100) break;
        puts("Over to the computer");
        pile = 0;
        do {
            int face = rand() % 6 + 1;
            printf("Face %d\n", face);
            if (face == 1) { pile = 0; break; }
            pile += face;
        } while (rand() % 2);
        its += pile;
        printf("The computer stands on %d\n", its);
    }
    puts(mine >= 100 ? "You win" : "The computer wins");
}
