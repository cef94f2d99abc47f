// Name: Dorrance Quillfeather
// Date: 10/9/2025
// Class: ENGR 120 Section 4
// Description: Fifty, but it is an elevator race up a hotel. Your floor is your score.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int eastFloor, westFloor, leftDie, rightDie;

// one row of one die
void dieRow(int face, int row)
{
  if (row == 0) printf("| %c   %c |", face > 1 ? 'o' : ' ', face > 3 ? 'o' : ' ');
  if (row == 1) printf("| %c %c %c |", face == 6 ? 'o' : ' ', face % 2 ? 'o' : ' ', face == 6 ? 'o' : ' ');
  if (row == 2) printf("| %c   %c |", face > 3 ? 'o' : ' ', face > 1 ? 'o' : ' ');
}

void throwDice(char *car)
{
  int row;
  leftDie = rand() % 6 + 1;
  rightDie = rand() % 6 + 1;
  printf("\033[2J\033[H"); // clears the screen
  printf("%s throws:\n.-------.  .-------.\n", car);
  for (row = 0; row < 3; row++) {
    dieRow(leftDie, row); printf("  "); dieRow(rightDie, row); printf("\n");
  }
  printf("'-------'  '-------'\n");
}

void shaft(char *car, int level)
{
  int mark;
  printf("%s  L", car);
  for (mark = 0; mark <= 70; mark += 5) printf(mark == level ? "[]" : mark == 50 ? "||" : "--");
  printf("  floor %02d\n", level);
}

int main()
{
  char button;
  int star;
  srand(time(0));
  printf("WELCOME TO THE HOTEL FIFTY\n");
  printf("Player 1 rides the EAST car and player 2 rides the WEST car. Your floor is your score.\n");
  printf("Take turns rolling two dice. Doubles lift you 5 floors, double sixes lift you 25,\n");
  printf("and double threes drop you to the lobby (0). First to floor 50 or higher wins.\n");
  printf("If you take the stairs you quit and lose.\n");

east:
  printf("\nEAST, press U to roll or S to take the stairs (quit): ");
  scanf(" %c", &button);
  if (button == 's' || button == 'S') { printf("EAST took the stairs, so the penthouse goes to WEST. WEST wins!\n"); goto stars; }
  if (button != 'u' && button != 'U') { printf("That button is out of order.\n"); goto east; }
  throwDice("EAST");
  if (leftDie != rightDie) printf("(elevator music)\n");
  else if (leftDie == 3) { eastFloor = 0; printf("SNAP! Back down to the lobby.\n"); }
  else if (leftDie == 6) { eastFloor += 25; printf("Express service!\n"); }
  else { eastFloor += 5; printf("Ding! Going up.\n"); }
  shaft("EAST", eastFloor); shaft("WEST", westFloor);
  if (eastFloor >= 50) { printf("\nDoors opening on floor %d. Congratulations EAST, the penthouse is yours!\n", eastFloor); goto stars; }

west: // same thing for the other car
  printf("\nWEST, press U to roll or S to take the stairs (quit): ");
  scanf(" %c", &button);
  if (button == 's' || button == 'S') { printf("WEST took the stairs, so the penthouse goes to EAST. EAST wins!\n"); goto stars; }
  if (button != 'u' && button != 'U') { printf("That button is out of order.\n"); goto west; }
  throwDice("WEST");
  if (leftDie != rightDie) printf("(elevator music)\n");
  else if (leftDie == 3) { westFloor = 0; printf("SNAP! Back down to the lobby.\n"); }
  else if (leftDie == 6) { westFloor += 25; printf("Express service!\n"); }
  else { westFloor += 5; printf("Ding! Going up.\n"); }
  shaft("EAST", eastFloor); shaft("WEST", westFloor);
  if (westFloor >= 50) { printf("\nDoors opening on floor %d. Congratulations WEST, the penthouse is yours!\n", westFloor); goto stars; }
  goto east;

stars:
  for (star = 1; star <= 200; star++) {
    putchar('*');
    if (star % 20 == 0) printf("\n\n");
  }
  printf("Please mind the gap.\n");
  return 0;
}
