/* War with circular queues. The counts come before the cards, and the computer's card comes first. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int deck[52], q[2][52], head[2], size[2];

void swap(int i, int j) { int t = deck[i]; deck[i] = deck[j]; deck[j] = t; }
void push(int p, int c) { q[p][(head[p] + size[p]++) % 52] = c; }
int pop(int p) { int c = q[p][head[p]]; head[p] = (head[p] + 1) % 52; size[p]--; return c; }

void shuffle(void)
{
    int i;
    for (i = 0; i < 52; i++) swap(i, rand() % 52);
}

int main(void)
{
    char line[80];
    int i, turn = 0, pot[52], n, me, cpu, winner = -1;
    srand(time(NULL));
    for (i = 0; i < 52; i++) deck[i] = i % 13 + 2;
    shuffle();
    for (i = 0; i < 52; i++) push(i / 26, deck[i]);
    while (size[0] > 0 && size[1] > 0 && turn < 500) {
        printf("Enter 1 to play another round: ");
        if (!fgets(line, sizeof line, stdin) || line[0] != '1') { winner = -2; break; }
        turn++;
        n = 0;
        pot[n++] = me = pop(0);
        pot[n++] = cpu = pop(1);
        printf("Computer: %d (%d left)\n", cpu, size[1]);
        printf("You: %d (%d left)\n", me, size[0]);
        while (me == cpu && size[0] >= 4 && size[1] >= 4) {
            for (i = 0; i < 4; i++) { pot[n++] = me = pop(0); pot[n++] = cpu = pop(1); }
            printf("War! 3 cards down, then it is %d against your %d\n", cpu, me);
        }
        if (me == cpu) { puts("Too few cards to go to war."); break; }
        winner = me > cpu ? 0 : 1;
        for (i = 0; i < n; i++) push(winner, pot[(i + turn) % n]);
        puts(winner ? "The computer wins!" : "You win!");
    }
    if (turn >= 500) puts("That is the limit on rounds.");
    if (winner == -2) puts("Bye.");
    else if (size[0] == size[1]) puts("Nobody wins the game.");
    else puts(size[0] > size[1] ? "Game over. You are the champion." : "Game over. You lose.");
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
