/*****************************************************
 * Name: Orville Pennywhistle (accounting major)
 * Date: 10/11    Class: CSC 110, Section 02
 * Description: Fifty, where the points are dollars.
 *****************************************************/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
int choice, die1, die2, who = 0, slip = 1000, i, c;
float balance[2] = {0, 0}, before;
char *holder[2] = {"CHECKING", "SAVINGS"};
srand(time(NULL));

lobby:
printf("FIRST NATIONAL BANK OF FIFTY\n 1) Terms and conditions (rules)\n 2) Start game\nEnter 1 or 2: ");
if (scanf("%d", &choice) != 1) { choice = -1; while ((c = getchar()) != '\n') if (c == EOF) return 1; }
if (choice == 1) {
    printf("\nSec. A  Player one is CHECKING and player two is SAVINGS. They alternate rolling two dice.\n");
    printf("Sec. B  One point is one dollar. Doubles pay $5, except double 6 which pays $25\n");
    printf("        and double 3 which is an audit (balance goes to $0).\n");
    printf("Sec. C  The first balance of $50 or more wins. Closing your account forfeits.\n\n");
}
if (choice != 2) goto lobby;

teller:
printf("\nNow serving: %s\nEnter 7 to roll or 0 to close your account and quit: ", holder[who]);
if (scanf("%d", &choice) != 1) { choice = -1; while ((c = getchar()) != '\n') if (c == EOF) return 1; }
if (choice == 0) goto closed;
if (choice != 7) { printf("Transaction declined.\n"); goto teller; }

die1 = rand() % 6 + 1;
die2 = rand() % 6 + 1;
before = balance[who];
if (die1 == die2) balance[who] += 5;
if (die1 + die2 == 12) balance[who] += 20; /* on top of the 5 */
if (die1 == 3 && die2 == 3) balance[who] = 0;

/* print the receipt */
printf("  /\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\\n");
printf("  RECEIPT #%d\n", ++slip);
printf("  First die ............... %d\n", die1);
printf("  Second die .............. %d\n", die2);
if (balance[who] < before) printf("  Audit .............. ($%.2f)\n", before);
else printf("  Deposit ............ $%.2f\n", balance[who] - before);
printf("  ----------------------------\n");
for (i = 0; i < 2; i++) printf("  %-8s balance ... $%.2f\n", holder[i], balance[i]);
printf("  \\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\n");
if (balance[who] >= 50) goto rich;
who = !who;
goto teller;

closed:
printf("\nDear %s,\nYour account is closed. We regret to inform you that\nthe winner is %s.\n", holder[who], holder[!who]);
goto stars;

rich:
printf("\nDear %s,\nCongratulations! After %d transactions we are pleased to confirm that\n", holder[who], slip - 1000);
printf("you have won, with a final balance of $%.2f.\n", balance[who]);

stars:
printf("Sincerely,\nThe Management\n");
for (i = 0; i < 10; i++) puts("********************");
printf("* Points are not insured.\n");
return 0;
}
