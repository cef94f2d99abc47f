//Tyler Dunn CSC 111
#include <stdio.h>
#include <stdlib.h>
int main() {
  int player = 1, s1 = 0, s2 = 0;
  char key;
  printf("Lets play Fifty! Roll doubles to recieve points. The first to 50 is the winner.\n");
  while (s1 < 50 && s2 < 50) {
    printf("Player %d (r)oll or (q)uit? ", player);
    scanf("%c", &key);
    if (key == 'q') break;
    if (key == 'r') {
      int x = rand() % 6 + 1;
      int y = rand() % 6 + 1;
      printf("Dice: [%d] [%d]\n", x, y);
      if (player == 1) {
        if (x == 3 && y == 3) s1 == 0;
        else if (x == 6 && y == 6) s1 += 25;
        else if (x == y) s1 += 5;
      } else {
        if (x == 3 && y == 3) s2 == 0;
        else if (x == 6 && y == 6) s2 += 25;
        else if (x == y) s2 += 5;
      }
      printf("P1 score = %d, P2 score = %d\n", s1, s2);
      if (s1 < 50 && s2 < 50) {
        if (player == 1) player = 2;
        else player = 1;
      }
    }
  }
  printf("Player %d wins!!\n", player);
  for (int i = 0; i < 10; i++)
    printf("********************\n");
  return 0;
}
