/* Name: Wren Puddlecombe     Date: 3 March
   CS 110, section 4
   Fifty as a snail race. Points are centimetres along the garden path. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
#include <conio.h>
#include <windows.h>

char *snail[2] = {"Turbo", "Mrs Slime"};
int cm[2];

// 9 characters a face, read in rows of three
char *pips[7] = {"", "    O    ", "O       O", "O   O   O", "O O   O O", "O O O O O", "O OO OO O"};

void drawDice(int left, int right)
{
    int r;
    printf("   .-------.   .-------.\n");
    for (r = 0; r < 9; r += 3)
        printf("   | %c %c %c |   | %c %c %c |\n", pips[left][r], pips[left][r+1], pips[left][r+2],
               pips[right][r], pips[right][r+1], pips[right][r+2]);
    printf("   '-------'   '-------'\n");
}

void drawPath()
{
    int s, i;
    printf("\n          0    10   20   30   40   50\n");
    for (s = 0; s < 2; s++) {
        printf("%-10s", snail[s]);
        for (i = 0; i < 25 && i < cm[s] / 2; i++) putchar('~');
        printf("@y");
        for (; i < 25; i++) putchar(' ');
        printf("|LETTUCE  %d cm\n", cm[s]);
    }
    printf("\n");
}

void fence()
{
    int i;
    for (i = 1; i <= 200; i++) printf(i % 20 ? "*" : "*\n");
    system("pause");
}

int main()
{
    char *lazy[] = {"has a nap", "stares at a pebble", "thinks about moving", "waves to a worm", "is waiting for rain"};
    int up = 0, left, right, key;
    srand(time(0));
    system("cls");
    printf("@y  THE GREAT SNAIL RACE  @y\n\n");
    printf("The lettuce is 50 cm away and the first snail there wins. Take turns to throw\n");
    printf("two dice. Snails only move for doubles: 5 cm, or 25 cm for double sixes.\n");
    printf("But double threes is THE GARDENER, who puts you back at the start.\n");
    printf("Player one is Turbo. Player two is Mrs Slime.\n\n");
    system("pause");

    while (1) {
        do {
            printf("%s: hit S to slither (roll) or H to hide in your shell (quit) ", snail[up]);
            key = toupper(getch());
            printf("\n");
        } while (key != 'S' && key != 'H');
        if (key == 'H') {
            printf("%s won't come out, so %s wins the lettuce.\n", snail[up], snail[!up]);
            fence();
            return 0;
        }
        left = rand() % 6 + 1;
        right = rand() % 6 + 1;
        system("cls");
        printf("%s throws\n", snail[up]);
        Sleep(150);
        drawDice(left, right);
        if (left != right) printf("%s %s.\n", snail[up], lazy[rand() % 5]);
        else if (left == 3) { printf("OH NO, THE GARDENER!\n"); cm[up] = 0; }
        else if (left == 6) { printf("Hitched a lift on a hedgehog!!\n"); cm[up] += 25; }
        else { printf("Actual movement!\n"); cm[up] += 5; }
        drawPath();
        if (cm[up] >= 50) break;
        up = !up;
    }
    printf("CRUNCH CRUNCH. Congratulations %s, you win with %d cm!\n", snail[up], cm[up]);
    printf("(%s should arrive by Thursday.)\n", snail[!up]);
    fence();
    return 0;
}
