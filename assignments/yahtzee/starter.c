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
    printf("YAHTZEE\n");

    /* TODO: Roll five dice and show them. */
    /* TODO: Ask which positions to reroll, and then about the second reroll. */
    /* TODO: Ask for a code until it is one that may be used, and score the dice. */
    /* TODO: Show the points, and go on until every turn is played. */
    /* TODO: Show the final totals, and print the end banner. */
    return 0;
}
