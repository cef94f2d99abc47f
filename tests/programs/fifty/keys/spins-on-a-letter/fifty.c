#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int score[2] = {0, 0}, who = 0;
    srand(time(NULL));
    printf("Fifty: doubles give 5 points, two sixes give 25 and two threes wipe your score. First to 50 wins.\n");
    while (1) {
        int choice = 0;
        while (choice != 1) {
            printf("Player %d, when you feel lucky and ready, please type 1 to roll both dice: ", who + 1);
            scanf("%d", &choice);
        }
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        printf("You rolled %d and %d\n", a, b);
        if (a == b)
            score[who] = a == 3 ? 0 : score[who] + (a == 6 ? 25 : 5);
        printf("Player 1: %d  Player 2: %d\n", score[0], score[1]);
        if (score[who] >= 50)
            break;
        who = 1 - who;
    }
    printf("Player %d wins with %d\n", who + 1, score[who]);
    return 0;
}
