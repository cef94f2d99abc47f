/* Reads its y or n as one character, takes positions until a 0, and lets the computer play between turns. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const char *rows[] = {"Aces", "Twos", "Threes", "Fours", "Fives", "Sixes", "3 of a kind",
                      "4 of a kind", "Full house", "Sm. straight", "Lg. straight", "Yahtzee", "Chance"};
int dice[5];

void show(void) { printf("Cup: %d %d %d %d %d\n", dice[0], dice[1], dice[2], dice[3], dice[4]); }

int worth(int row) {
    int count[7] = {0}, sum = 0, most = 0, pair = 0, run = 0, longest = 0;
    for (int i = 0; i < 5; i++) count[dice[i]]++, sum += dice[i];
    for (int face = 1; face < 7; face++) {
        if (count[face] > most) most = count[face];
        pair |= count[face] == 2;
        run = count[face] ? run + 1 : 0;
        if (run > longest) longest = run;
    }
    int lower[] = {sum * (most > 2), sum * (most > 3), 25 * (most == 3 && pair), 30 * (longest > 3),
                   40 * (longest > 4), 50 * (most > 4), sum};
    return row < 6 ? (row + 1) * count[row + 1] : lower[row - 6];
}

int main(void) {
    int used[13] = {0}, mine = 0, top = 0, its = 0, row, place;
    char answer;
    srand(time(NULL));
    for (int turn = 0; turn < 13; turn++) {
        for (int i = 0; i < 5; i++) dice[i] = rand() % 6 + 1;
        show();
        for (int again = 0; again < 2; again++) {
            printf("Throw some again (y/n)? ");
            if (scanf(" %c", &answer) != 1 || answer != 'y') break;
            printf("Type their places, and then 0: ");
            while (scanf("%d", &place) == 1 && place > 0 && place < 6) dice[place - 1] = rand() % 6 + 1;
            show();
        }
        for (int i = 0; i < 13; i++) printf("%d - %s\n", i, rows[i]);
        do {
            printf("Which row gets these dice? ");
            if (scanf("%d", &row) != 1) return 0;
        } while (row < 0 || row > 12 || used[row]++);
        mine += worth(row);
        top += row < 6 ? worth(row) : 0;
        printf("You get %d and have %d.\n", worth(row), mine);
        for (int i = 0; i < 5; i++) dice[i] = rand() % 6 + 1;
        its += worth(turn);
        printf("The computer fills a row.\n");
    }
    mine += top >= 63 ? 35 : 0;
    printf("Your total is %d, and the computer's is %d.\n", mine, its);
    return 0;
}
