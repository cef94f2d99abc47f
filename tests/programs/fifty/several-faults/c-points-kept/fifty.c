#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int total[2] = {0, 0}, gained = 0, who = 0, a, b;
    char key;
    srand(time(NULL));
    printf("Fifty! Doubles give 5 points, two sixes 25, and two threes wipe your score. First to 50 wins.\n");
    while (1) {
        printf("Player %d: r rolls, q quits: ", who + 1);
        scanf(" %c", &key);
        if (key == 'q') {
            printf("Player %d wins\n", 2 - who);
            return 0;
        }
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        printf("Dice: %d %d\n", a, b);
        if (a == 6 && b == 6)
            gained = 25;
        else if (a == 3 && b == 3)
            total[who] = gained = 0;
        else if (a == b)
            gained = 5;
        total[who] += gained;
        printf("Player %d score: %d\n", who + 1, total[who]);
        if (total[who] >= 50) {
            printf("Player %d wins with %d\n", who + 1, total[who]);
            return 0;
        }
        who = 1 - who;
    }
}
