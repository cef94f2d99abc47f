/* Dummy Undergrad, CSE 1310-003, 12/1/2026. One player Yahtzee. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int d[5];

int getInt(void)
{
    int x, r;
    while ((r = scanf("%d", &x)) != 1) {
        if (r == EOF) exit(0);
        scanf("%*s");
        printf("Please type a number: ");
    }
    return x;
}

void show(void)
{
    printf("\nPosition:  1  2  3  4  5\nValue:   ");
    for (int i = 0; i < 5; i++) printf("%3d", d[i]);
    printf("\n");
}

int main(void)
{
    int used[20] = {0}, total = 0, gotYahtzee = 0;
    srand(time(NULL));
    printf("Solo Yahtzee\n");

    for (int turn = 1; turn <= 13; turn++) {
        int pick[5] = {0}, any = 0, count[7] = {0}, sum = 0, most = 0, pair = 0, run = 0, longest = 0, p, code, pts = 0;
        printf("\n##### TURN %d #####", turn);
        for (int i = 0; i < 5; i++) d[i] = rand() % 6 + 1;
        show();
        do {
            printf("Enter one position to reroll (1-5), or 0 when done: ");
            p = getInt();
            if (p >= 1 && p <= 5) pick[p - 1] = any = 1;
        } while (p != 0);

        if (any) {
            for (int i = 0; i < 5; i++) if (pick[i]) d[i] = rand() % 6 + 1;
            show();
            printf("Roll those same dice one more time? (1 = yes, 0 = no): ");
            if (getInt() == 1) {
                for (int j = 0; j < 5; j++) if (pick[j]) d[j] = rand() % 6 + 1;
                show();
            }
        }

        for (int i = 0; i < 5; i++) { count[d[i]]++; sum += d[i]; }
        for (int f = 1; f <= 6; f++) {
            if (count[f] > most) most = count[f];
            if (count[f] == 2) pair = 1;
            run = count[f] ? run + 1 : 0;
            if (run > longest) longest = run;
        }

        printf("1-6 Ones to Sixes, 10 Three of a kind, 11 Four of a kind, 12 Full house,\n");
        printf("13 Small straight, 14 Large straight, 15 Yahtzee, 16 Chance, 17 Yahtzee bonus, 19 Skip\n");
        while (1) {
            printf("Enter a category code: ");
            code = getInt();
            if (!((code >= 1 && code <= 6) || (code >= 10 && code <= 17) || code == 19)) printf("No such category.\n");
            else if (used[code]) printf("Already used.\n");
            else if (code == 17 && !(gotYahtzee && most == 5)) printf("You can't take the bonus.\n");
            else break;
        }

        if (code <= 6) pts = count[code] * code;
        if (code == 10 && most >= 3) pts = sum;
        if (code == 11 && most >= 4) pts = sum;
        if (code == 12 && most == 3 && pair) pts = 25;
        if (code == 13 && longest >= 4) pts = 30;
        if (code == 14 && longest == 5) pts = 40;
        if (code == 15 && most == 5) { pts = 50; gotYahtzee = 1; }
        if (code == 16) pts = sum;
        if (code == 17) pts = 100;
        if (code < 17) used[code] = 1;
        total += pts;
        printf("Points this turn: %d\n", pts);
    }
    printf("\nFINAL SCORE: %d\n", total);
    for (int i = 0; i < 10; i++) printf("********************\n");
    return 0;
}
