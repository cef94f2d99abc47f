/* Priya Nair, 10/14, CS 1050 section 3
   Plays the dice game Fifty with two people */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void)
{
    int score[2] = {0, 0};
    int who = 0, die1, die2, choice, i;
    srand((unsigned)time(NULL));
    printf("FIFTY\nTake turns rolling two dice. Doubles earn 5 points, two 6s earn 25\n");
    printf("and two 3s erase your score. Get 50 to win.\n");
    while (1) {
        printf("\nPlayer %d, type 1 to roll or 0 to give up: ", who + 1);
        scanf("%d", &choice);
        if (choice == 0) {
            printf("Player %d gave up so Player %d is the winner.\n", who + 1, 2 - who);
            break;
        }
        die1 = rand() % 6 + 1;
        die2 = rand() % 6 + 1;
        printf("Die 1: %d\nDie 2: %d\n", die1, die2);
        if (die1 == die2) { // only doubles count
            if (die1 == 6)
                score[who] += 25;
            else if (die1 == 3)
                score[who] = 0;
            else
                score[who] += 5;
        }
        printf("Player 1 has %d points\nPlayer 2 has %d points\n", score[0], score[1]);
        if (score[who] >= 50) {
            printf("Congrats Player %d, you won with %d points!\n", who + 1, score[who]);
            break;
        }
        who = 1 - who;
    }
    for (i = 0; i < 10; i++)
        printf("********************\n");
    return 0;
}
