/* Kevin Tran  COP2220-02  Fifty dice game */
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define WIN 10
int main()
{
	char name1[30], name2[30];
	int pts1 = 0, pts2 = 0, turn = 1, opt, d1, d2, i;
	srand((unsigned)time(NULL));
	printf("Welcome to fifty. Roll doubles to score, 6s are 25 and 3s reset you. Reach 50 to win.\n");
	printf("Enter first players name: ");
	scanf("%s", name1);
	printf("Enter second players name: ");
	scanf("%s", name2);
	do {
		printf("\n%s's turn\n1. Roll\n2. Quit\nChoice: ", turn == 1 ? name1 : name2);
		scanf("%d", &opt);
		if (opt == 2) exit(0);
		d1 = rand() % 6 + 1;
		d2 = rand() % 6 + 1;
		printf("First dice is %d\nSecond dice is %d\n", d1, d2);
		if (turn == 1) {
			if (d1 == d2 && d1 != 3 && d1 != 6) pts1 += 5;
			if (d1 == 6 && d2 == 6) pts1 += 25;
			if (d1 == 3 && d2 == 3) pts1 = 0;
			turn = 2;
		}
		else {
			if (d1 == d2 && d1 != 3 && d1 != 6) pts2 += 5;
			if (d1 == 6 && d2 == 6) pts2 += 25;
			if (d1 == 3 && d2 == 3) pts1 = 0;
			turn = 1;
		}
		printf("%s: %d\t%s: %d\n", name1, pts1, name2, pts2);
	} while (pts1 < WIN && pts2 < WIN);
	if (pts1 >= WIN) printf("Congratulations %s! You won with %d points\n", name1, pts1);
	else printf("Congratulations %s! You won with %d points\n", name2, pts2);
	for (i = 1; i < 10; i++) printf("********************\n");
	system("pause");
	return 0;
}
