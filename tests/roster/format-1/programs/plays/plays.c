#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int score[2] = {0, 0}, turn = 0;
    srand(time(0));
    for (;; turn = !turn) {
        printf("Player %d, Enter rolls and q quits: ", turn + 1);
        if (getchar() != '\n') return !printf("Player %d wins\n", !turn + 1);
        int first = rand() % 6 + 1, second = rand() % 6 + 1;
        if (first == second) score[turn] = first == 3 ? 0 : score[turn] + (first == 6 ? 25 : 5);
        printf("Rolled %d and %d. Scores: %d to %d\n", first, second, score[0], score[1]);
        if (score[turn] >= 30) return !printf("Player %d wins with %d\n", turn + 1, score[turn]);
    }
}
