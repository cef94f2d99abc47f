/*****************************************************
 * Name:    Sample Student
 * Date:    10/14/2026
 * Class:   ENGR 1250
 * Section: 003
 * Description: The dice game Fifty for two players.
 *   Draws the dice with pips like real ones.
 *****************************************************/
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
#include <conio.h>
#include <windows.h>

// top, middle and bottom row of every face
const char *FACE[6][3] = {
	{"     ", "  O  ", "     "},
	{"O    ", "     ", "    O"},
	{"O    ", "  O  ", "    O"},
	{"O   O", "     ", "O   O"},
	{"O   O", "  O  ", "O   O"},
	{"O   O", "O   O", "O   O"}
};

// draws the two dice next to each other
void drawDice(int leftDie, int rightDie)
{
	int row;

	printf("Your dice:\n");
	printf("  +-------+   +-------+\n");
	for (row = 0; row < 3; row++)
		printf("  | %s |   | %s |\n", FACE[leftDie - 1][row], FACE[rightDie - 1][row]);
	printf("  +-------+   +-------+\n");
}

int main(void)
{
	int score[2] = {0, 0};
	int current = 0, playing = 1;
	int leftDie, rightDie, key, row;

	srand((unsigned)time(NULL));

	// rules screen
	printf("=========== F I F T Y ===========\n");
	printf("Take turns throwing two dice. Only doubles count!\n");
	printf("Most doubles are worth 5 points, double sixes are worth 25,\n");
	printf("and double threes send you back to 0. First to 50 wins.\n");
	printf("If you give up, you lose.\n\n");
	system("pause");
	system("cls");

	while (playing)
	{
		// wait for a key that we know
		do
		{
			printf("\nPLAYER %d >> [T]hrow or [G]ive up? ", current + 1);
			key = toupper(_getch());
			printf("\n");
		} while (key != 'T' && key != 'G');

		if (key == 'G')
		{
			printf("PLAYER %d gave up, so PLAYER %d is the winner.\n", current + 1, 2 - current);
			break;
		}

		printf("Shaking...\n");
		Sleep(400);
		leftDie = rand() % 6 + 1;
		rightDie = rand() % 6 + 1;
		drawDice(leftDie, rightDie);

		// only doubles do anything
		if (leftDie == rightDie)
		{
			switch (leftDie)
			{
			case 3:
				score[current] = 0; break;
			case 6:
				score[current] += 25; break;
			default:
				score[current] += 5;
			}
		}
		printf("SCORE   P1 [%02d]   P2 [%02d]\n", score[0], score[1]);

		if (score[current] >= 50)
		{
			printf("\nWay to go PLAYER %d, you won with %d points!\n", current + 1, score[current]);
			playing = 0;
		}
		current = 1 - current;
	}

	// end banner
	for (row = 0; row < 10; row++)
		printf("********************\n");
	system("pause");
	return 0;
}
