// Jo Example, 2026-10-09, ECE 160 sec 2
// lab 4: plays the dice game fifty with two players
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
  int score[2] = {0, 0};
  int turn = 0, choice, who, d1, d2;
  char *word[] = {"", "one", "two", "three", "four", "five", "six"};

  srand(time(0));
  puts("fifty: roll 2 dice. doubles=5pts, 6s=25pts, 3s=reset. 50 wins, quit=lose");

  for (;;) {
    who = turn % 2;
    printf("player %c (0=roll 1=quit)> ", 'A' + who);
    scanf("%d", &choice);
    if (choice == 1) {
      printf("winner: player %c\n", 'B' - who);
      break;
    }
    if (choice != 0) continue;

    d1 = 1 + rand() / (RAND_MAX / 6 + 1);
    d2 = 1 + rand() / (RAND_MAX / 6 + 1);
    printf("DEBUG turn=%d\n", turn);
    if (d1 == d2) printf("rolled double %s\n", word[d1]);
    else printf("rolled %s, %s\n", word[d1], word[d2]);

    // scoring
    if (d1 == 3 && d2 == 3) score[who] = 0;
    else if (d1 == 6 && d2 == 6) score[who] += 25;
    else if (d1 == d2) score[who] += 5;

    if (score[who] > 49) {
      printf("gg congrats player %c, final score %d\n", 'A' + who, score[who]);
      break;
    }
    printf("points A=%d B=%d\n", score[0], score[1]);
    turn++;
  }

  // banner
  for (int i = 1; i <= 200; i++) {
    putchar('*');
    if (i % 20 == 0) putchar('\n');
  }
}
