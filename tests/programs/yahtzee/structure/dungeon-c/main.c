/* THE THIRTEEN DOORS, a Yahtzee dungeon. Points are gold. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "doors.h"

char line[128];
int bones[5];
void hear(void) { if (fgets(line, sizeof line, stdin) == NULL) exit(1); }
int cast(void) { return (int)(rand() / (RAND_MAX + 1.0) * 6) + 1; }
void look(void)
{
	const char *ord[] = {"1st", "2nd", "3rd", "4th", "5th"};
	for (int i = 0; i < 5; i++) printf("    the %s bone shows <%d>\n", ord[i], bones[i]);
}

int main()
{
	const char *hero[] = {"Wizard", "Rogue", "Paladin"};
	const char *noise[] = {"Water drips somewhere.", "A goblin misses you by 2 inches.", "Your torch sputters.",
		"Something large turns over in its sleep."};
	Door *hall[3];
	int gold[3] = {0}, slain[3] = {0}, loose[5], floorNo = 1, h = 0, i, any, code, got, best;
	srand((unsigned)time(NULL));
	for (i = 0; i < 3; i++) hall[i] = buildHall();
	printf("THE THIRTEEN DOORS\nThree heroes go down. Whoever brings back the most gold wins.\n");
nextHero:
	printf("Press ENTER to go on...");
	hear();
	printf("\033[2J\033[H");
	printf("<<< Floor %d >>> The %s steps forward. %s\n", floorNo, hero[h], noise[rand() % 4]);
recast:
	for (i = 0; i < 5; i++) { bones[i] = cast(); loose[i] = 0; }
	look();
	printf("Which bones dost thou cast anew? (positions with commas like 2,4 or 0 for none)\n> ");
	hear();
	any = 0;
	for (char *t = strtok(line, ", \n"); t; t = strtok(NULL, ", \n"))
		if (atoi(t) >= 1 && atoi(t) <= 5) any = loose[atoi(t) - 1] = 1;
	if (!any) goto doors;
	for (i = 0; i < 5; i++) if (loose[i]) bones[i] = cast();
	look();
	any = 0;
	for (i = 0; i < 5; i++) {
		if (!loose[i]) continue;
	again:
		printf("Tempt fate with bone %d (now a %d)? 1 aye, 0 nay\n> ", i + 1, bones[i]);
		hear();
		if (line[0] == '1') { bones[i] = cast(); any = 1; }
		else if (line[0] != '0') goto again;
	}
	if (any) look();
doors:
	printf("Doors yet shut:\n");
	for (Door *d = hall[h]; d; d = d->next) printf("  [%02d] %s\n", d->code, d->name);
	printf("  [17] Yahtzee bonus (hoard)\n  [19] Skip (flee and try this floor again)\n");
choose:
	printf("Speak the number of a door\n> ");
	hear();
	code = atoi(line);
	if (code == 19) { printf("The %s flees, and creeps back with fresh bones.\n", hero[h]); goto recast; }
	if (code == 17 && slain[h] && loot(15, bones)) got = 100;
	else if (openDoor(&hall[h], code)) got = loot(code, bones);
	else { printf("Thou walkest into a wall.\n"); goto choose; }
	if (code == 15 && got) slain[h] = 1;
	gold[h] += got;
	if (got) printf("Behind it lie %d gold!", got); else printf("Only cobwebs.");
	printf(" The %s now carries %d gold.\n", hero[h], gold[h]);
	if (++h == 3) { h = 0; floorNo++; }
	if (floorNo <= 13) goto nextHero;

	printf("\nDaylight at last. The sacks are emptied on the grass.\n");
	best = 0;
	for (i = 0; i < 3; i++) { printf("  %s ..... %d gold\n", hero[i], gold[i]); if (gold[i] > best) best = gold[i]; }
	for (i = 0; i < 3; i++) if (gold[i] == best) printf("The bards shall sing of the %s for 1000 years.\n", hero[i]);
	for (i = 0; i < 10; i++) printf("********************\n");
	return 0;
}
