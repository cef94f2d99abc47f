#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int points[2] = {0, 0}, who = 0, i;
    char key;
    srand(time(NULL));
    printf("Race to 50 with two dice. A double is worth 5, double six 25, and double three wipes you out.\n");
    while (1) {
        printf("Player %d: t to throw, q to quit\n", who + 1);
        scanf(" %c", &key);
        if (key == 'q') {
            printf("Player %d wins\n", 2 - who);
            break;
        }
        int left = rand() % 6 + 1, right = rand() % 6 + 1;
        printf("thrown%dand%d\n", left, right);
        if (left == right && left == 3) points[who] = 0;
        else if (left == right) points[who] += left == 6 ? 25 : 5;
        printf("Player 1 has%d\nPlayer 2 has%d\n", points[0], points[1]);
        if (points[who] >= 50) {
            printf("Player %d wins on%d\n", who + 1, points[who]);
            break;
        }
        who = 1 - who;
    }
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
