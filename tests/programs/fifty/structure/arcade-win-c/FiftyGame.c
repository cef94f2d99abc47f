/*************************************************
 * Name: Sample Student
 * Date: 10/14/2026
 * Class: CS 101   Section: 003
 * Description: Two player dice game Fifty. Roll
 * doubles to get points, first one to 50 wins.
 *************************************************/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

void showRules()
{
    printf("\nEach turn you roll 2 dice and ONLY doubles count.\n");
    printf("1-1, 2-2, 4-4, 5-5 ..... 5 pts\n6-6 ..... 25 pts\n3-3 ..... loose all your pts\n");
    printf("First to 50 wins. If you give up you loose.\n\n");
    system("pause");
}

int main()
{
    int redScore = 0, blueScore = 0, die1, die2, row;
    char key;

    srand(time(NULL));

    // main menu
    do {
        system("cls");
        printf("******** F I F T Y ********\n [1] How to play\n [2] Start game\nPress 1 or 2: ");
        key = getch();
        if (key == '1')
            showRules();
    } while (key != '2');
    printf("\nPlayer 1 is RED and player 2 is BLUE\n");

    while (1) {
        // reds turn
        do {
            printf("\nRED: (R)oll or (G)ive up? ");
            key = getch();
        } while (key != 'r' && key != 'R' && key != 'g' && key != 'G');
        if (key == 'g' || key == 'G') {
            printf("\nRED chickened out so BLUE is the winner\n");
            break;
        }
        printf("\nshaking the cup...\n");
        Sleep(300);
        die1 = rand() % 6 + 1;
        die2 = rand() % 6 + 1;
        printf("Dice: [%d] [%d]\n", die1, die2);
        if (die1 == die2) {
            if (die1 == 6) { printf("BOXCARS!!\n"); redScore += 25; }
            else if (die1 == 3) { printf("Ouch. Back to the start\n"); redScore = 0; }
            else { printf("Nice, a pair\n"); redScore += 5; }
        }
        printf("SCORE   RED %d - %d BLUE\n", redScore, blueScore);
        if (redScore >= 50) {
            printf("Congrats RED, you beat BLUE with %d pts!\n", redScore);
            break;
        }

        // blues turn
        do {
            printf("\nBLUE: (R)oll or (G)ive up? ");
            key = getch();
        } while (key != 'r' && key != 'R' && key != 'g' && key != 'G');
        if (key == 'g' || key == 'G') {
            printf("\nBLUE gave up so RED is the winner\n");
            break;
        }
        printf("\nshaking the cup...\n");
        Sleep(300);
        die1 = rand() % 6 + 1;
        die2 = rand() % 6 + 1;
        printf("Dice: [%d] [%d]\n", die1, die2);
        if (die1 == die2) {
            if (die1 == 6) { printf("BOXCARS!!\n"); blueScore += 25; }
            else if (die1 == 3) { printf("Oof. Thats all gone\n"); blueScore = 0; }
            else { printf("Nice, a pair\n"); blueScore += 5; }
        }
        printf("SCORE   RED %d - %d BLUE\n", redScore, blueScore);
        if (blueScore >= 50) {
            printf("Way to go BLUE, you won with %d pts!\n", blueScore);
            break;
        }
    }

    // end banner
    for (row = 0; row < 10; row++)
        printf("********************\n");
    system("pause");
    return 0;
}
