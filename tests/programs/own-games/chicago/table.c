#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int score[2] = {0, 0};
    int round, p, die1, die2;
    char key;

    srand(time(NULL));
    printf("******** CHICAGO ********\n");
    for (round = 1; round <= 11; round++) {
        int target = round + 1;
        for (p = 0; p < 2; p++) {
            printf("\nRound %d of 11 (target %d) - Player %d's turn\n", round, target, p + 1);
            do {
                printf("Type r to roll: ");
                if (scanf(" %c", &key) != 1)
                    return 1;
            } while (key != 'r' && key != 'R');
            die1 = rand() % 6 + 1;
            die2 = rand() % 6 + 1;
            printf("Die 1: %d\nDie 2: %d\nSum:   %d\n", die1, die2, die1 + die2);
            if (die1 + die2 == target) {
                score[p] = score[p] + target;
            }
            printf("+----------+----------+\n");
            printf("| Player 1 | Player 2 |\n");
            printf("| %8d | %8d |\n", score[0], score[1]);
            printf("+----------+----------+\n");
        }
    }
    if (score[0] > score[1])
        printf("Game over. The winner is Player 1.\n");
    else if (score[0] < score[1])
        printf("Game over. The winner is Player 2.\n");
    else
        printf("Game over. The scores are equal, so nobody wins.\n");
    return 0;
}
