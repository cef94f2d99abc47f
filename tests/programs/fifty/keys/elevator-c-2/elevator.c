// Student Two, 3/5/2025, CS 101 section 4
// Fifty as an elevator race. Each player has their own side of the
// keyboard so we stop bumping elbows.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int eastFloor, westFloor, leftDie, rightDie;
char typed[80];

// draws the two dice next to each other, like elevator button panels
void panels()
{
    char *top[] = {"     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    char *mid[] = {"  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    char *low[] = {"     ", "    o", "    o", "o   o", "o   o", "o   o"};
    printf("  .-------.   .-------.\n");
    printf("  | %s |   | %s |\n", top[leftDie-1], top[rightDie-1]);
    printf("  | %s |   | %s |\n", mid[leftDie-1], mid[rightDie-1]);
    printf("  | %s |   | %s |\n", low[leftDie-1], low[rightDie-1]);
    printf("  '-------'   '-------'\n");
}

void display()
{
    printf("\n     WEST        EAST\n");
    printf("   [ %02d ]      [ %02d ]   <- current floor (score)\n\n", westFloor, eastFloor);
}

void roll()
{
    printf("\033[2J\033[H");
    leftDie = 1 + rand() % 6;
    rightDie = 1 + rand() % 6;
}

int main()
{
    int row;
    srand(time(0));
    printf("GOING UP?\n\nPlayer 1 rides the WEST car and player 2 rides the EAST car.\n");
    printf("Take turns rolling two dice. Doubles lift you 5 floors, double sixes\n");
    printf("is the express (25 floors), double threes sends you back to the lobby (0).\n");
    printf("First to floor 50 or higher wins. Taking the stairs is quitting, and you lose.\n");
    display();

west:
    printf("WEST car: type a to roll, z to quit > ");
    fgets(typed, 80, stdin);
    if (typed[0] == 'z') { printf("WEST took the stairs. The winner is EAST.\n"); goto doors; }
    if (typed[0] != 'a') { printf("That button is not connected to anything.\n"); goto west; }
    roll();
    printf("WEST pushes the buttons:\n");
    panels();
    if (leftDie == rightDie) {
        if (leftDie == 6) { westFloor = westFloor + 25; printf("EXPRESS! Your ears pop.\n"); }
        else if (leftDie == 3) { westFloor = 0; printf("Fire drill. Back to the lobby.\n"); }
        else { westFloor = westFloor + 5; printf("Ding!\n"); }
    }
    else printf("(soft jazz continues)\n");
    display();
    if (westFloor >= 50) { printf("PENTHOUSE! Congratulations WEST, you win on floor %d.\n", westFloor); goto doors; }

east:
    printf("EAST car: type k to roll, m to quit > ");
    fgets(typed, 80, stdin);
    if (typed[0] == 'm') { printf("EAST took the stairs. The winner is WEST.\n"); goto doors; }
    if (typed[0] != 'k') { printf("That button is not connected to anything.\n"); goto east; }
    roll();
    printf("EAST pushes the buttons:\n");
    panels();
    if (leftDie == rightDie) {
        if (leftDie == 6) { eastFloor = eastFloor + 25; printf("EXPRESS! Your ears pop.\n"); }
        else if (leftDie == 3) { eastFloor = 0; printf("Fire drill. Back to the lobby.\n"); }
        else { eastFloor = eastFloor + 5; printf("Ding!\n"); }
    }
    else printf("(somebody coughs)\n");
    display();
    if (eastFloor < 50) goto west;
    printf("PENTHOUSE! Congratulations EAST, you win on floor %d.\n", eastFloor);

doors:
    printf("Doors closing, please stand clear.\n");
    for (row = 0; row < 10; row++) printf("    ********************\n");
    return 0;
}
