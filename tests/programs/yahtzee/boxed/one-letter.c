/* Upper boxes and chance only. A yes or a no is one character, so the rest of a line goes to the next scanf. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dice[5];

int agrees(void) {
    char answer = 0;
    scanf(" %c", &answer);
    return answer == 'y';
}

void show(void) {
    for (int i = 0; i < 5; i++) printf("A die shows %d\n", dice[i]);
}

int main(void) {
    int total = 0;
    srand(time(NULL));
    for (int turn = 0; turn < 13; turn++) {
        for (int i = 0; i < 5; i++) dice[i] = rand() % 6 + 1;
        show();
        for (int roll = 0; roll < 2; roll++) {
            printf("Do you want another go?\n");
            if (!agrees()) {
                show();
                break;
            }
            for (int i = 0; i < 5; i++) {
                printf("Throw number %d again (y/n)?\n", i + 1);
                if (agrees()) dice[i] = rand() % 6 + 1;
            }
            show();
        }
        int box = 0;
        while (box < 1 || box > 13) {
            printf("Which box, from 1 to 13?\n");
            scanf("%d", &box);
        }
        for (int i = 0; i < 5; i++) total += dice[i] == box || box == 13 ? dice[i] : 0;
        printf("Total: %d\n", total);
    }
    return 0;
}
