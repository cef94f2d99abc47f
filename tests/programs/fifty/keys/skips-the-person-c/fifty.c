#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int take_turn(const char *name, int had) {
    int a = rand() % 6 + 1, b = rand() % 6 + 1;
    printf("%s threw %d and %d\n", name, a, b);
    return a != b ? had : a == 3 ? 0 : had + (a == 6 ? 25 : 5);
}

int main() {
    int mine = 0, its = 0;
    char line[40];
    srand(time(NULL));
    printf("Beat the computer to 50. Doubles earn 5, two sixes 25, and two threes wipe you out. The G key is all you need.\n");
    while (mine < 50 && its < 50) {
        printf("Your move: ");
        fgets(line, 40, stdin);
        if (line[0] == 'G') {
            mine = take_turn("You", mine);
            printf("You: %d  Computer: %d\n", mine, its);
        }
        if (mine < 50) {
            its = take_turn("Computer", its);
            printf("You: %d  Computer: %d\n", mine, its);
        }
    }
    if (mine >= 50) printf("You win with %d\n", mine);
    else printf("Computer wins with %d\n", its);
    return 0;
}
