// Sample Student, CSE 1310-004, War
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int hand[2][52], top[2], n[2];
int pot[52], np;

int take(int p)
{
	int c = hand[p][top[p]];
	top[p] = (top[p] + 1) % 52;
	n[p]--;
	pot[np++] = c;
	return c;
}

void give(int p)
{
	int i;
	for (i = 0; i < np; i++) {
		hand[p][(top[p] + n[p]) % 52] = pot[i];
		n[p]++;
	}
	np = 0;
}

int main()
{
	char R[] = "23456789TJQKA", S[] = "CDHS", key;
	int used[52] = {0};
	int i, c, a, b;
	bool draw = false;

	srand(time(0));
	// pick cards that are not dealt yet
	for (i = 0; i < 52; i++) {
		do c = rand() % 52; while (used[c]);
		used[c] = 1;
		hand[i % 2][n[i % 2]++] = c;
	}

	while (n[0] > 0 && n[1] > 0) {
		printf("Cards left  P1:%d  P2:%d\n", n[0], n[1]);
		printf("1=play, other key=quit: ");
		scanf("%c", &key);
		fflush(stdin);
		if (key != '1') break;

		for (;;) {
			a = take(0);
			b = take(1);
			printf("P1 %c%c vs P2 %c%c\n", R[a % 13], S[a / 13], R[b % 13], S[b / 13]);
			if (a % 13 > b % 13) { give(0); printf("-> P1\n"); break; }
			if (a % 13 < b % 13) { give(1); printf("-> P2\n"); break; }
			printf("WAR\n");
			if (n[0] < 4 || n[1] < 4) {
				int loser = n[0] < n[1] ? 0 : 1;
				if (n[0] == n[1]) { draw = true; break; }
				printf("P%d doesnt have enough cards\n", loser + 1);
				while (n[loser] > 0) take(loser);
				give(1 - loser);
				break;
			}
			for (i = 0; i < 3; i++) { take(0); take(1); }
		}
		if (draw) break;
	}

	if (draw) printf("Both ran out, game is a draw\n");
	else if (n[0] == 0 || n[1] == 0) {
		printf("Cards left  P1:%d  P2:%d\n", n[0], n[1]);
		printf("GAME OVER P%d WINS\n", n[0] ? 1 : 2);
	}
	for (i = 0; i < 10; i++) puts("********************");
	system("pause");
	return 0;
}
