/* Sample Student, CSC 111. Yahtzee for one */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int d[5], used[20];

int ask(void)
{
    char s[80];
    int x;
    if (!fgets(s, sizeof s, stdin)) exit(0);
    return sscanf(s, "%d", &x) == 1 ? x : -1;
}

void show(void)
{
    printf("[%d] [%d] [%d] [%d] [%d]\n", d[0], d[1], d[2], d[3], d[4]);
}

int score(int box)
{
    int c[7] = {0}, i, sum = 0, most = 0, kinds = 0, run = 0, best = 0;
    for (i = 0; i < 5; i++) { c[d[i]]++; sum += d[i]; }
    for (i = 1; i <= 6; i++) {
        if (c[i] > most) most = c[i];
        if (c[i]) { kinds++; run++; } else run = 0;
        if (run > best) best = run;
    }
    if (box <= 6) return c[box] * box;
    switch (box) {
        case 10: return most >= 3 ? sum : 0;
        case 11: return most >= 4 ? sum : 0;
        case 12: return most == 3 && kinds == 2 ? 25 : 0;
        case 13: return best >= 4 ? 30 : 0;
        case 14: return best == 5 ? 40 : 0;
        case 15: return most == 5 ? 50 : 0;
        case 16: return sum;
        case 17: return most == 5 ? 100 : 0;
    }
    return 0;
}

int main(void)
{
    int t, i, p, box, pts, total = 0, got50 = 0;
    srand(time(NULL));
    for (t = 1; t <= 13; t++) {
        int pick[5] = {0}, any = 0;
        printf("\nturn %d\n", t);
        for (i = 0; i < 5; i++) d[i] = rand() % 6 + 1;
        show();
        do {
            printf("position to reroll (1-5, 0 when done): ");
            p = ask();
            if (p >= 1 && p <= 5) any = pick[p - 1] = 1;
        } while (p != 0);
        if (any) {
            for (i = 0; i < 5; i++) if (pick[i]) d[i] = rand() % 6 + 1;
            show();
            do {
                printf("roll those again? (1 yes, 0 no): ");
                p = ask();
            } while (p != 0 && p != 1);
            if (p) {
                for (i = 0; i < 5; i++) if (pick[i]) d[i] = rand() % 6 + 1;
                show();
            }
        }
        puts("1-6 upper, 10 3kind, 11 4kind, 12 house, 13 sm str, 14 lg str, 15 yahtzee, 16 chance, 17 bonus, 19 skip");
        for (;;) {
            printf("box code: ");
            box = ask();
            if (box < 1 || (box > 6 && box < 10) || box == 18 || box > 19) puts("bad code");
            else if (used[box]) puts("taken");
            else if (box == 17 && !(got50 && score(17))) puts("no bonus");
            else break;
        }
        pts = score(box);
        if (box < 17) used[box] = 1;
        if (box == 15 && pts) got50 = 1;
        total += pts;
        printf("+%d pts\n", pts);
    }
    printf("final total %d\n", total);
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
