// Marcus Bell
// Project 2
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
    int p1 = 0, p2 = 0, d1, d2;
    char c;
    srand((unsigned)time(NULL));
    printf("Welcome to Fifty! Roll doubles to get points, first to 50 wins.\n");
    printf("Doubles are 5, double 6 is 25, double 3 puts you back at 0.\n");
    while (p1 < 50 && p2 < 50) {
        printf("\nEnter r to roll or q to quit: ");
        scanf(" %c", &c);
        if (c == 'q') {
            printf("Thanks for playing\n");
            return 0;
        }
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        printf("Player 1 rolled %d and %d\n", d1, d2);
        if (d1 == 6 && d2 == 6) p1 += 25;
        else if (d1 == 3 && d2 == 3) p1 = 0;
        else if (d1 == d2) p1 += 5;
        printf("Player 1: %d   Player 2: %d\n", p1, p2);

        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        printf("Player 2 rolled %d and %d\n", d1, d2);
        if (d1 == 6 && d2 == 6) p2 += 25;
        else if (d1 == 3 && d2 == 3) p2 = 0;
        else if (d1 == d2) p2 += 5;
        printf("Player 1: %d   Player 2: %d\n", p1, p2);
    }
    if (p1 >= 50)
        printf("Congratulations Player 1 you win!\n");
    else
        printf("Congratulations Player 2 you win!\n");
    return 0;
}
