#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int points(int a, int b, int total)
{
    if (a == b) {
        switch (a) {
        case 3:
            total = 0;
            break;
        case 6:
            total = total + 25;
        default:
            total = total + 5;
        }
    }
    return total;
}
int main()
{
    int one = 0, two = 0, a, b, i, j;
    srand(time(0));
    printf("This is the game fifty. Two players roll dice and score with doubles. First to 50 wins\n");
    while (1) {
        printf("Player one press enter to roll");
        getchar();
        a = rand() % 6 + 1; b = rand() % 6 + 1;
        one = points(a, b, one);
        printf("You got a %d and a %d. Your score is %d\n\n", a, b, one);
        if (one >= 50) { printf("Player one wins with a score of %d\n", one); break; }
        printf("Player two press enter to roll");
        getchar();
        a = rand() % 6 + 1; b = rand() % 6 + 1;
        two = points(a, b, two);
        printf("You got a %d and a %d. Your score is %d\n\n", a, b, two);
        if (two >= 50) { printf("Player two wins with a score of %d\n", two); break; }
    }
    for (i = 0; i < 10; i++) {
        for (j = 0; j <= 20; j++) printf("*");
        printf("\n");
    }
    return 0;
}
