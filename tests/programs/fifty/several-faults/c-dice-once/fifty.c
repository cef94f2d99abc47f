#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  srand((unsigned)time(NULL));
  int dice1 = (rand() % 6) + 1;
  int dice2 = (rand() % 6) + 1;
  int score[3] = {0, 0, 0};
  int p = 1;
  char go = 'y';

  printf("Fifty: two players take turns rolling dice. Doubles give points and 50 points wins.\n");
  while (go == 'y') {
    printf("Player %d do you want to roll? y for yes n to quit: ", p);
    scanf(" %c", &go);
    if (go == 'y') {
      printf("you rolled %d and %d\n", dice1, dice2);
      if (dice1 == 6 && dice2 == 6)
        score[p] += 25;
      else if (dice1 == 3 && dice2 == 3)
        score[p] = 0;
      else if (dice1 == dice2)
        score[p] += 5;
      printf("Player %d score: %d\n", p, score[p]);
      if (score[p] >= 50) {
        printf("Player %d wins with %d!\n", p, score[p]);
        go = 'n';
      }
      p = 3 - p;
    }
  }
  printf("Game over\n");
  return 0;
}
