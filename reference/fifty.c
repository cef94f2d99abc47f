/*
 * Name:        The Croupier project
 * Date:        25 December 2026
 * Class:       Programming 101, Section 1
 * Description: Fifty, a dice game for two players. They take turns to roll two dice, doubles score,
 *              and the first to reach the target wins.
 *              Build it with: gcc fifty.c -o fifty      Run it with: ./fifty [--seed N]
 */

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* ---- Settings ---- */

#define TARGET 50
#define DOUBLE_POINTS 5
#define DOUBLE_SIX_POINTS 25
#define WIPE_FACE 3
#define BANNER_ROWS 10
#define BANNER_WIDTH 20

/* ---- Rules: these functions only work things out. They never print, ask or roll. ---- */

int double_points(int face)
{
    return face == 6 ? DOUBLE_SIX_POINTS : DOUBLE_POINTS;
}

/* The roller's new score. */
int score_after(int score, int first_die, int second_die)
{
    if (first_die != second_die) {
        return score;
    }
    if (first_die == WIPE_FACE) {
        return 0;
    }
    return score + double_points(first_die);
}

bool has_won(int score)
{
    return score >= TARGET;
}

int opponent(int player)
{
    return player == 1 ? 2 : 1;
}

/* ---- Display ---- */

void show_intro(void)
{
    printf("FIFTY\n");
    printf("Two players take turns to roll two dice. The first to reach %d points wins.\n", TARGET);
    printf("  Double 6 scores %d.\n", DOUBLE_SIX_POINTS);
    printf("  Double %d wipes out your score.\n", WIPE_FACE);
    printf("  Any other double scores %d.\n", DOUBLE_POINTS);
    printf("Any other roll scores nothing. A player who quits loses.\n");
}

void show_roll(int player, int first_die, int second_die)
{
    printf("Player %d rolled %d and %d.\n", player, first_die, second_die);
    if (first_die != second_die) {
        return;
    }
    if (first_die == WIPE_FACE) {
        printf("Double %d wipes out your score!\n", first_die);
    } else {
        printf("Double %d scores %d!\n", first_die, double_points(first_die));
    }
}

void show_banner(void)
{
    for (int row = 0; row < BANNER_ROWS; row++) {
        for (int column = 0; column < BANNER_WIDTH; column++) {
            putchar('*');
        }
        putchar('\n');
    }
}

/* ---- Input ---- */

/* Reads a whole line and gives its one key in lower case: '\n' for none, '?' for several, 'q' at the end of input. */
int read_key(void)
{
    int key = '\n';
    int character;

    fflush(stdout);
    while ((character = getchar()) != '\n') {
        if (character == EOF) {
            putchar('\n');
            return key == '\n' ? 'q' : key;
        }
        if (!isspace(character)) {
            key = key == '\n' ? tolower(character) : '?';
        }
    }
    return key;
}

bool wants_to_roll(int player)
{
    while (true) {
        printf("Player %d, press Enter to roll or type q to quit: ", player);
        int key = read_key();
        if (key == '\n' || key == '1' || key == 'q') {
            return key != 'q';
        }
        printf("That key does nothing here.\n");
    }
}

bool wants_another_game(void)
{
    while (true) {
        printf("Play again? Type y for yes or n for no: ");
        int key = read_key();
        if (key == 'y' || key == 'n' || key == 'q') {
            return key == 'y';
        }
        printf("Please answer y or n.\n");
    }
}

/* ---- The game ---- */

int roll_die(void)
{
    return rand() % 6 + 1;
}

/* Plays one game. Returns true if it was played to the target, and false if someone quit. */
bool play_game(void)
{
    int scores[2] = {0, 0};
    int player = 1;

    while (true) {
        printf("\n");
        if (!wants_to_roll(player)) {
            printf("Player %d quits. Player %d wins!\n", player, opponent(player));
            return false;
        }

        int first_die = roll_die();
        int second_die = roll_die();
        int score = score_after(scores[player - 1], first_die, second_die);
        scores[player - 1] = score;
        show_roll(player, first_die, second_die);
        printf("Scores: Player 1 has %d, Player 2 has %d.\n", scores[0], scores[1]);

        if (has_won(score)) {
            printf("\nCongratulations! Player %d wins with a final score of %d.\n", player, score);
            return true;
        }
        player = opponent(player);
    }
}

int main(int argument_count, char *arguments[])
{
    /* Seed once, before the first roll. The clock makes every run different; --seed repeats a game. */
    unsigned seed = (unsigned)time(NULL);
    if (argument_count > 1) {
        bool is_seed = argument_count == 3 && strcmp(arguments[1], "--seed") == 0;
        if (!is_seed || sscanf(arguments[2], "%u", &seed) != 1) {
            fprintf(stderr, "Usage: fifty [--seed N]\n");
            return 2;
        }
    }
    srand(seed);

    show_intro();
    bool reached_target;
    do {
        reached_target = play_game();
        show_banner();
    } while (reached_target && wants_another_game());
    return 0;
}
