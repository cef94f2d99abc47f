// hw4 - Jasmine Cole
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int roll() { return rand() % 6; }
int main()
{
    int playerOne = 0, playerTwo = 0, count = 0, a, b;
    srand(time(NULL));
    puts("In this game you roll 2 dice and try for doubles. Whoever gets 50 points first wins.");
    while (playerOne < 50 && playerTwo < 50)
    {
        printf("Player %d hit ENTER to roll\n", count % 2 + 1);
        getchar();
        a = roll();
        b = roll();
        printf("Roll: %d, %d\n", a, b);
        if (a == b && count % 2 == 0) {
            if (a == 6) playerOne += 25;
            else if (a == 3) playerOne = 0;
            else playerOne += 5;
        }
        if (a == b && count % 2 == 1) {
            if (a == 6) playerTwo += 25;
            else if (a == 3) playerTwo = 0;
            else playerTwo =+ 5;
        }
        printf("Scores - Player 1: %d Player 2: %d\n", playerOne, playerTwo);
        count++;
    }
    if (playerOne > playerTwo) puts("Player 1 is the WINNER");
    else puts("Player 2 is the WINNER");
    for (a = 0; a < 10; a++) puts("********************");
}
