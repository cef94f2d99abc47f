/* Asks how many dice, then reads the positions with scanf. Draws five fresh dice each time and uses some.
   Bad codes are asked again in silence. Offers another game. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int d[5], fresh[5], used[20], total, hadYahtzee;

void shake(void) { int i; for (i = 0; i < 5; i++) fresh[i] = (int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1; }
void show(void) { int i; for (i = 0; i < 5; i++) printf("%d", d[i]); printf("\n"); }

int points(int code)
{
    int c[7] = {0}, i, sum = 0, top = 0, face = 0, kinds = 0;
    for (i = 0; i < 5; i++) { c[d[i]]++; sum += d[i]; }
    for (i = 1; i <= 6; i++) { if (c[i] > top) { top = c[i]; face = i; } if (c[i]) kinds++; }
    if (code <= 6) return c[code] * code;
    if (code == 10) return top >= 3 ? top * face : 0;
    if (code == 11) return top >= 4 ? top * face : 0;
    if (code == 12) return kinds <= 2 && top != 4 ? 25 : 0;
    if (code == 13) return c[3] && c[4] && ((c[1] && c[2]) || (c[2] && c[5]) || (c[5] && c[6])) ? 30 : 0;
    if (code == 14) return kinds == 5 ? 40 : 0;
    if (code == 15) return top == 5 ? 50 : 0;
    return sum;
}

void turn(void)
{
    int i, n, pos[5], yes[5], code, any = 0;
    shake();
    for (i = 0; i < 5; i++) d[i] = fresh[i];
    show();
    do { printf("how many to reroll? "); scanf("%d", &n); } while (n < 0 || n > 5);
    for (i = 0; i < n; i++) { printf("position: "); scanf("%d", &pos[i]); }
    shake();
    for (i = 0; i < n; i++) d[pos[i] - 1] = fresh[pos[i] - 1];
    show();
    for (i = 0; i < n; i++) { printf("%d again (1/0)? ", pos[i]); scanf("%d", &yes[i]); any += yes[i] == 1; }
    if (any) {
        shake();
        for (i = 0; i < n; i++) if (yes[i] == 1) d[pos[i] - 1] = fresh[pos[i] - 1];
        show();
    }
    printf("category: ");
    for (;;) {
        scanf("%d", &code);
        if (code == 19) break;
        if (code == 17 && hadYahtzee && points(15)) { total += 100; break; }
        if (((code >= 1 && code <= 6) || (code >= 10 && code <= 16)) && !used[code]) {
            used[code] = 1;
            total += points(code);
            if (code == 15 && points(15)) hadYahtzee = 1;
            break;
        }
    }
    printf("%d\n", total);
}

int main(void)
{
    int i;
    char again;
    srand(time(0));
    do {
        total = hadYahtzee = 0;
        for (i = 0; i < 20; i++) used[i] = 0;
        for (i = 0; i < 13; i++) turn();
        printf("final %d\nplay again? (y/n) ", total);
        scanf(" %c", &again);
    } while (again == 'y');
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
