/*****************************************
 * Name: Sample Student
 * Date: October 6, 2026
 * Class: CS 101, Section 4
 * Description: Fifty, a dice game for two
 * players, with a menu and drawn dice.
 *****************************************/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void showRules(void)
{
    printf("\nTake turns rolling two dice. Only doubles count.\n");
    printf("Double sixes give 25 points, double threes send you back to 0,\n");
    printf("and other doubles give 5. First to 50 wins. If you quit you lose.\n");
}

/* draws the dice next to each other */
void drawDice(int left, int right)
{
    const char *top[] = {"", "     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    const char *middle[] = {"", "  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    const char *bottom[] = {"", "     ", "    o", "    o", "o   o", "o   o", "o   o"};

    printf("Your dice:\n+-------+   +-------+\n");
    printf("| %s |   | %s |\n", top[left], top[right]);
    printf("| %s |   | %s |\n", middle[left], middle[right]);
    printf("| %s |   | %s |\n", bottom[left], bottom[right]);
    printf("+-------+   +-------+\n");
}

void playGame(void)
{
    char names[2][40], answer;
    int score[2] = {0, 0}, current = 0;

    for (int i = 0; i < 2; i++) {
        printf("Enter the first name of player %d: ", i + 1);
        scanf("%39s", names[i]);
    }

    while (1) {
        printf("\n%s, (R)oll or (Q)uit? ", names[current]);
        if (scanf(" %c", &answer) != 1 || answer == 'Q' || answer == 'q') {
            printf("%s gave up, so %s is the winner.\n", names[current], names[1 - current]);
            return;
        }
        if (answer != 'R' && answer != 'r') {
            printf("That is not a choice.\n");
            continue;
        }

        int die1 = rand() % 6 + 1;
        int die2 = rand() % 6 + 1;
        drawDice(die1, die2);

        /* only doubles change the score */
        if (die1 == die2) {
            switch (die1) {
            case 3:
                score[current] = 0;
                break;
            case 6:
                score[current] += 25;
                break; /* sixes done */
            default:
                score[current] += 5;
            }
        }
        printf("SCORE  %s: %d   %s: %d\n", names[0], score[0], names[1], score[1]);

        if (score[current] >= 50) {
            printf("Well done %s, you won with %d points!\n", names[current], score[current]);
            return;
        }
        current = 1 - current;
    }
}

int main(void)
{
    int choice = 0;
    srand((unsigned)time(NULL));

    /* main menu */
    while (choice != 2 && choice != 3) {
        printf("\n=== FIFTY ===\n1. How to play\n2. Start game\n3. Exit\nEnter your choice (1-3): ");
        if (scanf("%d", &choice) != 1 && getchar() == EOF)
            choice = 3;
        if (choice == 1)
            showRules();
    }
    if (choice == 2)
        playGame();

    for (int row = 0; row < 10; row++)
        printf("********************\n");
    return 0;
}
