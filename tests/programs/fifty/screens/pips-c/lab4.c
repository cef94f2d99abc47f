/*****************************************
 * Wrenna Haldibrook
 * September 29, 2025
 * ENGR 120, Section 004
 * Lab 4: plays Fifty and draws the dice
 *****************************************/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* prints one of the three rows of a die */
void drawRow(int face, int row)
{
    char *top[]    = {"     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    char *middle[] = {"  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    char *bottom[] = {"     ", "    o", "    o", "o   o", "o   o", "o   o"};

    if (row == 0) printf("| %s |  ", top[face - 1]);
    if (row == 1) printf("| %s |  ", middle[face - 1]);
    if (row == 2) printf("| %s |  ", bottom[face - 1]);
}

void drawDice(int left, int right)
{
    printf("+-------+  +-------+\n");
    for (int row = 0; row < 3; row++) {
        drawRow(left, row);
        drawRow(right, row);
        printf("\n");
    }
    printf("+-------+  +-------+\n");
}

int rollDie(void)
{
    return rand() % 6 + 1;
}

int main(void)
{
    char line[100];
    char *names[] = {"ONE", "TWO"};

    srand((unsigned)time(NULL));
    printf("Welcome to Fifty! Would you like to see the rules? (y/n) ");
    fgets(line, 100, stdin);
    if (line[0] == 'y' || line[0] == 'Y') {
        printf("Take turns throwing two dice. A pair is worth 5, but a pair of sixes\n");
        printf("is worth 25 and a pair of threes sends you back to zero.\n");
        printf("Get to 50 first to win. If you leave, you lose.\n");
    }

    do {
        int score[2] = {0, 0};
        int current = 0;
        int playing = 1;

        while (playing) {
            printf("\n----- PLAYER %s -----\n", names[current]);
            printf("Hit ENTER to throw, or X then ENTER to exit > ");
            fgets(line, 100, stdin);

            if (line[0] == 'x' || line[0] == 'X') {
                printf("The winner is PLAYER %s because PLAYER %s left.\n", names[1 - current], names[current]);
                playing = 0;
            } else {
                int left = rollDie();
                int right = rollDie();
                printf("You threw:\n");
                drawDice(left, right);

                /* only pairs count */
                if (left == right) {
                    switch (left) {
                    case 3:
                        printf("Ouch, back to the start.\n");
                        score[current] = 0;
                        break;
                    case 6:
                        printf("Jackpot!\n");
                        score[current] += 25;
                        break;
                    default:
                        printf("A pair!\n");
                        score[current] += 5;
                    }
                }

                if (score[current] >= 50) {
                    printf("WELL DONE PLAYER %s, YOU WIN! Final score: %d\n", names[current], score[current]);
                    playing = 0;
                } else {
                    printf("Player ONE score: %d\nPlayer TWO score: %d\n", score[0], score[1]);
                    current = 1 - current;
                }
            }
        }

        for (int i = 0; i < 10; i++)
            printf("********************\n\n");
        printf("Another game? (y/n) ");
        fgets(line, 100, stdin);
    } while (line[0] == 'y' || line[0] == 'Y');

    return 0;
}
