/*
 * Name:
 * Date:
 * Class and section:
 * Description:
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Returns a number from 1 to 6. */
int roll_die(void)
{
    return rand() % 6 + 1;
}

int main(void)
{
    srand((unsigned)time(NULL)); /* once, so that every run is different */
    printf("FIFTY\n");

    /* TODO: Explain the game. */
    /* TODO: Ask the player whose turn it is to roll or quit. A player who quits loses. */
    /* TODO: Roll both dice, score them, and show the dice and both scores. */
    /* TODO: Take turns until someone wins, and then name the winner and the final score. */
    /* TODO: Print the end banner. */
    return 0;
}
