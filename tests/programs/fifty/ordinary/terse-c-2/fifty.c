/* Name: Tobin Quarlow
   Date: 10/3/2025
   Class: CS 101 Section 2
   Description: the dice game fifty */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int s[2] = {0, 0};
    int p = 0, a, b, i;
    char c;
    srand(time(NULL));
    printf("FIFTY: take turns rolling 2 dice, first to 50 wins.\n");
    printf("66 = 25 pts, 33 = back to 0, other doubles = 5 pts. Quit and you lose.\n");
    while (1) {
        printf("P%d (r)oll/(q)uit: ", p + 1);
        scanf(" %c", &c);
        if (c == 'q') {
            printf("P%d wins by forfeit\n", 2 - p);
            break;
        }
        if (c != 'r') continue;
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        if (a == b) { // doubles
            if (a == 6) s[p] += 25;
            else if (a == 3) s[p] = 0;
            else s[p] += 5;
        }
        printf("dice %d %d | P1=%d P2=%d\n", a, b, s[0], s[1]);
        if (s[p] >= 50) {
            printf("Congrats P%d, won with %d\n", p + 1, s[p]);
            break;
        }
        p = !p;
    }
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
