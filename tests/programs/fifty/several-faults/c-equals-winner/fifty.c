// Omar Haddad, section 2
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int sc1 = 0, sc2 = 0, turn = 1, d1, d2, add;
    char line[20];
    srand((unsigned)time(NULL));
    printf("Welcome to 50. Score by rolling doubles (6s = 25, 3s = lose it all, others = 5).\n");
    while (1) {
        printf("PLAYER %d: Please press enter to continue playing or q to quit ", turn);
        fgets(line, 20, stdin);
        if (line[0] == 'q') { printf("You quit.\n"); break; }
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        printf("The dice show %d and %d\n", d1, d2);
        add = 0;
        if (d1 == d2) add = 5;
        if (d1 + d2 == 12) add = 25;
        if (turn == 1) sc1 += add; else sc2 += add;
        if (d1 == 3 && d2 == 3) {
            if (turn == 1) sc1 = 0; else sc2 = 0;
        }
        printf("Player 1 score: %d\nPlayer 2 score: %d\n\n", sc1, sc2);
        if (sc1 >= 50 || sc2 >= 50) {
            if (turn = 1) printf("Congrats player 1! You won with %d points\n", sc1);
            else printf("Congrats player 2! You won with %d points\n", sc2);
            break;
        }
        if (d1 == d2) printf("Doubles, go again!\n");
        else turn = turn % 2 + 1;
    }
    for (int i = 0; i < 10; i++) printf("********************");
    return 0;
}
