// Name: Dana Ortiz
// not finished, couldnt get the loop working
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int dice1, dice2;
    int score1, score2;
    char answer;
    srand((unsigned)time(NULL));

    printf("The goal of Fifty is to be the first player to reach 50 points.\n");
    printf("You get points by rolling doubles.\n");
    printf("Do you want to play? (y/n) ");
    scanf(" %c", &answer);

    if (answer == 'y')
    {
        dice1 = (rand() % 6) + 1;
        dice2 = (rand() % 6) + 1;
        printf("Player 1 rolls: %d %d\n", dice1, dice2);
        dice1 = (rand() % 6) + 1;
        dice2 = (rand() % 6) + 1;
        printf("Player 2 rolls: %d %d\n", dice1, dice2);
        // add points here
    }
    else
        printf("bye\n");
    return 0;
}
