/* Ixley Varnum | 2025-10-11 | CS 107 sec 2 | fifty: two-player dice game, vi keys */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
	static const int pay[] = {5, 5, 0, 5, 5, 25};
	int score[2] = {0}, ply = 0;
	char line[64];

	srand(time(0));
	puts("fifty(6): A and B alternate rolling 2d6. pair +5, 6:6 +25, 3:3 resets you to 0. first to 50 wins, quitter loses.");
	for (;;) {
		int me = ply & 1;
		printf("%c [j=roll :q=quit]$ ", 'A' + me);
		if (!fgets(line, sizeof line, stdin) || (line[0] == ':' && line[1] == 'q')) {
			printf("%c resigns. winner=%c\n", 'A' + me, 'B' - me);
			break;
		}
		if (*line != 'j') { puts("?"); continue; }

		/* 36 outcomes, so one call covers both dice */
		int outcome = rand() % 36, hi = outcome / 6, lo = outcome % 6;
		if (hi == lo) score[me] = pay[hi] ? score[me] + pay[hi] : 0;
		printf("#%03d dice=%d:%d A/B=%d/%d\n", ++ply, hi + 1, lo + 1, score[0], score[1]);
		if (score[me] > 49) {
			printf("gg, congrats. winner=%c score=%d\n", 'A' + me, score[me]);
			break;
		}
	}
	for (int row = 10; row--;) puts("********************");
}
