#include <stdlib.h>
#include "doors.h"

Door *buildHall(void)
{
	static const char *names[] = {"Ones (rat nest)", "Twos (damp cellar)", "Threes (web room)", "Fours (guard post)",
		"Fives (crypt)", "Sixes (forge)", "Three of a kind (trolls)", "Four of a kind (ogres)", "Full house (tavern)",
		"Small straight (ladder)", "Large straight (stairs)", "Yahtzee (DRAGON)", "Chance (mimic)"};
	Door *head = NULL;
	for (int i = 12; i >= 0; i--) {
		Door *d = malloc(sizeof(Door));
		d->code = i < 6 ? i + 1 : i + 4;
		d->name = names[i];
		d->next = head;
		head = d;
	}
	return head;
}

int openDoor(Door **hall, int code)
{
	Door *prev = NULL;
	for (Door *d = *hall; d != NULL; prev = d, d = d->next) {
		if (d->code != code) continue;
		if (prev == NULL) *hall = d->next;
		else prev->next = d->next;
		free(d);
		return 1;
	}
	return 0;
}

int loot(int code, int bones[])
{
	int n[7] = {0}, pairs = 0, sum = 0, top = bones[0];
	for (int i = 0; i < 5; i++) {
		pairs += n[bones[i]]++;
		sum += bones[i];
		if (n[bones[i]] > n[top]) top = bones[i];
	}
	if (code < 7) return n[code] * code;
	if (code == 10 || code == 11) return n[top] >= code - 7 ? n[top] * top : 0;
	/* count matching pairs: a full house has 3 + 1, five alike has 10 */
	if (code == 12) return pairs == 4 || pairs == 10 ? 25 : 0;
	if (code == 13) return n[3] && n[4] && ((n[1] && n[2]) || (n[2] && n[5]) || (n[5] && n[6])) ? 30 : 0;
	if (code == 14) return pairs == 0 ? 40 : 0;
	if (code == 15) return pairs == 10 ? 50 : 0;
	return sum;
}
