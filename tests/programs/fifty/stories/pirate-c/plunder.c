/*****************************************
 * Name: Sample Student Redbeard
 * Date: 10/14/2025
 * Class: CS 101   Section: 004
 * Description: Fifty, but with pirates. Two pirates throw
 * dice and the first with 50 doubloons gets the ship.
 *****************************************/
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int main()
{
	char pirate[2][20] = { "Captain Flint", "Bosun Bones" };
	int gold[2] = { 0, 0 };
	int who = 0, leftBone, rightBone, key, row;

	srand((unsigned)time(NULL));
	system("cls");

	// the rules
	printf("~~~~~~~~ FIFTY DOUBLOONS ~~~~~~~~\n");
	printf("Ahoy! Take turns throwin' two dice. Only doubles pay.\n");
	printf("Double sixes pay 25, double threes sink all yer gold,\n");
	printf("any other double pays 5. First to 50 wins the ship.\n");
	printf("Abandon ship and ye lose! Captain Flint throws first.\n\n");
	system("pause");

	while (1)
	{
		// keep asking until it is a key we know
		do
		{
			printf("\n%s! Hit T to throw the bones or A to abandon ship: ", pirate[who]);
			key = _getch();
			printf("\n");
		} while (key != 't' && key != 'T' && key != 'a' && key != 'A');

		if (key == 'a' || key == 'A')
		{
			printf("%s walks the plank, so %s wins the ship!\n", pirate[who], pirate[1 - who]);
			break;
		}

		leftBone = rand() % 6 + 1;
		rightBone = rand() % 6 + 1;
		Sleep(300);
		printf("The bones clatter across the deck... (%d) (%d)\n", leftBone, rightBone);

		// pay out
		if (leftBone != rightBone)
			printf("Nothin' but seaweed.\n");
		else if (leftBone == 3)
		{
			printf("THE KRAKEN! Yer chest be emptied!\n");
			gold[who] = 0;
		}
		else if (leftBone == 6)
		{
			printf("Buried treasure! 25 doubloons!\n");
			gold[who] += 25;
		}
		else
		{
			printf("Arr, a purse o' 5 doubloons.\n");
			gold[who] += 5;
		}
		printf("Flint's chest: %d doubloons ~ Bones's chest: %d doubloons\n", gold[0], gold[1]);

		if (gold[who] >= 50)
		{
			printf("\nThree cheers for %s, who wins the ship with %d doubloons!\n", pirate[who], gold[who]);
			break;
		}
		who = 1 - who;
	}

	// end banner
	for (row = 0; row < 10; row++)
		printf("********************\n");
	system("pause");
	return 0;
}
