#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define GOAL 50

int main() {
    int bank[2] = {0, 0}, who = 0, row;
    srand(time(NULL));
    printf("Two dice each turn. Doubles pay 5, sixes pay 25, threes empty your bank. The first bank of 50 wins.\n");
    while (1) {
        int key = 0;
        printf("Player %d, 1 to throw or 2 to quit: ", who + 1);
        scanf("%d", &key);
        if (key == 2) {
            printf("Player %d wins\n", 2 - who);
            break;
        }
        int x = rand() % 6 + 1, y = rand() % 6 + 1;
        printf("Thrown %d and %d.", x, y);
        if (x == y && x == 3) {
            bank[who] = 0;
            printf(" Emptied!");
        } else if (x == y && x == 6) {
            bank[who] += 25;
            printf(" That pays 25.");
        } else if (x == y) {
            bank[who] += 5;
            printf(" That pays 5.");
        }
        printf(" Bank now %d\n", bank[who]);
        if (bank[who] >= GOAL) {
            printf("Player %d wins with %d\n", who + 1, bank[who]);
            break;
        }
        who = 1 - who;
    }
    for (row = 0; row < 10; row++) puts("********************");
    return 0;
}
