#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int one = 0, two = 0, a, b, i, loser = -1;
    char c;
    srand(time(0));
    printf("Get to 50 first. You get points by rolling doubles: 5, or 25 for sixes. Threes erase them.\n");
    while (1) {
        system("cls");
        printf("\tplayer0\tplayer1\nscore\t%d\t%d\n", one, two);
        do { printf("player0 roll? y/n "); scanf("%c", &c); } while (c != 'y' && c != 'n');
        if (c == 'n') { loser = 0; break; }
        a = rand() % 6 + 1; b = rand() % 6 + 1;
        printf("%d\n%d\n", a, b);
        if (a == b) { one = a == 3 ? 0 : one + (a == 6 ? 25 : 5); printf("DOUBLE, that makes %d\n", one); }
        if (one >= 50) { loser = 1; break; }
        system("pause");
        system("cls");
        printf("\tplayer0\tplayer1\nscore\t%d\t%d\n", one, two); /* second */
        do { printf("player1 roll? y/n "); scanf("%c", &c); } while (c != 'y' && c != 'n');
        if (c == 'n') { loser = 1; break; } /* gives up */
        a = 1 + rand() % 6; b = 1 + rand() % 6;
        printf("%d\n%d\n", a, b);
        if (a == b) { two = a == 3 ? 0 : two + (a == 6 ? 25 : 5); printf("DOUBLE, that makes %d\n", two); }
        if (two >= 50) { loser = 0; break; }
        system("pause"); /* second */
    }
    if (c == 'n') printf("player%d gave up. That hands it to player%d.\n", loser, 1 - loser);
    else printf("The game is won by player%d (%d)\n", 1 - loser, loser ? one : two);
    for (i = 0; i < 10; i++) printf("********************\n");
}
