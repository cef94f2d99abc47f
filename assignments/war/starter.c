/*
 * Name:
 * Date:
 * Class and section:
 * Description:
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DECK_SIZE 52

/* Fills the deck with four cards of each rank: 2 to 10, then the jack (11), queen, king and ace (14). */
void fill_deck(int deck[DECK_SIZE])
{
    for (int card = 0; card < DECK_SIZE; card++) {
        deck[card] = card % 13 + 2;
    }
}

int main(void)
{
    srand((unsigned)time(NULL)); /* once, so that every run is different */
    printf("WAR\n");

    /* TODO: Shuffle the deck and deal half to each player. */
    /* TODO: Play a turn each time the player types 1. Any other key quits. */
    /* TODO: Show both cards and both card counts, and give the cards to the winner. */
    /* TODO: Settle a tie with a war. Mind a second tie, and a player with too few cards. */
    /* TODO: Name the winner when a player has no cards left. */
    /* TODO: Print the end banner. */
    return 0;
}
