// Sample Student, COP 3223, solitaire yahtzee
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dice[5];
void show() {
    for (int i = 0; i < 5; i++) printf("Die %d: %d\n", i + 1, dice[i]);
}
int getnum() {
    int n;
    while (scanf("%d", &n) != 1) { scanf("%*s"); printf("type a number please: "); }
    return n;
}

int main() {
    int used[20] = {0}, total = 0, gotYahtzee = 0;
    srand(time(NULL));
    printf("Lets play yahtzee!!\n");
    for (int turn = 1; turn <= 13; turn++) {
        int picked[5] = {0}, any = 0, pos, code, pts = 0, i;
        printf("\n------ TURN %d ------\n", turn);
        for (i = 0; i < 5; i++) dice[i] = rand() % 6 + 1;
        show();
        do {
            printf("Which die do you want to reroll? (1-5, 0 when your done) ");
            pos = getnum();
            if (pos >= 1 && pos <= 5) { picked[pos - 1] = 1; any = 1; }
        } while (pos != 0);
        if (any) {
            for (i = 0; i < 5; i++) if (picked[i]) dice[i] = rand() % 6 + 1;
            show();
            for (i = 0; i < 5; i++) if (picked[i]) {
                printf("Die %d is a %d now. 1 to try again, 0 to keep it: ", i + 1, dice[i]);
                if (getnum() == 1) dice[i] = rand() % 6 + 1;
            }
            show();
        }
        int c[7] = {0}, sum = 0, most = 0, pair = 0, run = 0, best = 0;
        for (i = 0; i < 5; i++) { c[dice[i]]++; sum += dice[i]; }
        for (i = 1; i <= 6; i++) {
            if (c[i] > most) most = c[i];
            if (c[i] == 2) pair = 1;
            if (c[i] > 0) run++; else run = 0;
            if (run > best) best = run;
        }
        printf("1-6 = ones thru sixes, 10 = 3 of a kind, 11 = 4 of a kind, 12 = full house\n13 = sm straight, 14 = lg straight, 15 = yahtzee, 16 = chance, 17 = bonus, 19 = skip\n");
        while (1) {
            printf("Enter the code: ");
            code = getnum();
            if (code < 1 || code > 19 || (code > 6 && code < 10) || code == 18) printf("Thats not on the list\n");
            else if (used[code]) printf("You did that one allready\n");
            else if (code == 17 && !(gotYahtzee && most == 5)) printf("Nice try\n");
            else break;
        }
        if (code < 17) used[code] = 1;
        if (code <= 6) { pts = c[code] * code; printf("Your %ds are worth %d\n", code, pts); }
        if (code == 10) { if (most >= 3) pts = sum; printf("3 of a kind gets you %d\n", pts); }
        if (code == 11) { if (most >= 4) pts = sum; printf("%d points for 4 of a kind\n", pts); }
        if (code == 12) { if (most == 3 && pair) { pts = 25; printf("Full house! 25 points\n"); } else printf("Thats no full house, nothing for you\n"); }
        if (code == 13) { if (best >= 4) { pts = 30; printf("Small straight, +30\n"); } else printf("No straight there\n"); }
        if (code == 14) { if (best == 5) { pts = 40; printf("Big one! +40\n"); } else printf("Sorry, zero\n"); }
        if (code == 15) { if (most == 5) { pts = 50; gotYahtzee = 1; printf("YAHTZEEEEE 50\n"); } else printf("You crossed out yahtzee\n"); }
        if (code == 16) { pts = sum; printf("Chance adds up to %d\n", pts); }
        if (code == 17) { pts = 100; printf("ANOTHER ONE?! 100\n"); }
        if (code == 19) printf("Skipped\n");
        total += pts;
        printf("So far you have %d points\n", total);
    }
    printf("\nGame over, your final score is %d\n", total);
    for (int i = 0; i < 10; i++) printf("********************\n");
    return 0;
}
