/* Sample Student Brief, ECE 114. Solitaire Yahtzee with sorted dice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int d[5], used[20], pts[20];
char line[100];

void ask(const char *s) { printf("%s", s); if (!fgets(line, sizeof line, stdin)) exit(0); }
void show(void) { printf("pos  1 2 3 4 5\ndie  %d %d %d %d %d\n", d[0], d[1], d[2], d[3], d[4]); }
int cmp(const void *a, const void *b) { return *(int *)a - *(int *)b; }

/* -1 = not allowed */
int score(int c) {
    int n[7] = {0}, sum = 0, top = 1, kinds = 0, run = 0, best = 0, i;
    for (i = 0; i < 5; i++) { n[d[i]]++; sum += d[i]; }
    for (i = 1; i <= 6; i++) {
        if (n[i] > n[top]) top = i;
        if (n[i]) { kinds++; run++; } else run = 0;
        if (run > best) best = run;
    }
    if (c < 1 || c > 19 || used[c]) return -1;
    if (c <= 6) return c * n[c];
    switch (c) {
    case 10: return n[top] >= 3 ? top * n[top] : 0;
    case 11: return n[top] >= 4 ? top * n[top] : 0;
    case 12: return n[top] == 3 && kinds == 2 ? 25 : 0;
    case 13: return best >= 4 ? 30 : 0;
    case 14: return kinds == 5 ? 40 : 0;
    case 15: return kinds == 1 ? 50 : 0;
    case 16: return sum;
    case 17: return kinds == 1 && pts[15] == 50 ? 100 : -1;
    case 19: return 0;
    }
    return -1;
}

int main(void) {
    int t, i, c, s, total = 0;
    srand(time(NULL));
    puts("1-6 upper | 10 3kind | 11 4kind | 12 house | 13 small | 14 large | 15 yahtzee | 16 chance | 17 bonus | 19 skip");
    for (t = 1; t <= 13; t++) {
        int pick[5], any = 0;
        printf("\n[%d/13]\n", t);
        for (i = 0; i < 5; i++) d[i] = rand() % 6 + 1;
        qsort(d, 5, sizeof(int), cmp);
        show();
        ask("reroll positions (e.g. 135, 0=none): ");
        for (i = 0; i < 5; i++)
            if ((pick[i] = strchr(line, '1' + i) != NULL)) { d[i] = rand() % 6 + 1; any = 1; }
        if (any) {
            show();
            do ask("same ones again (1/0): "); while (line[0] != '0' && line[0] != '1');
            if (line[0] == '1') {
                for (i = 0; i < 5; i++) if (pick[i]) d[i] = rand() % 6 + 1;
                show();
            }
        }
        for (;;) {
            ask("box code (1-6,10-17,19): ");
            c = atoi(line);
            if ((s = score(c)) >= 0) break;
            puts("no");
        }
        if (c < 17) used[c] = 1;
        pts[c] = s;
        total += s;
        printf("+%d = %d total\n", s, total);
    }
    printf("final %d\n", total);
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
