// Name: Sample Student
// Date: 10/6/2026
// Class: CS 110   Section: 04
// Description: the dice game fifty for 2 people, get doubles to get to 50
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int main()
{
	int p1 = 0, p2 = 0, d1, d2, i;
	char key;
	srand(time(0));
	system("cls");
	printf("this is fifty. you roll 2 dice and need doubles. 1s 2s 4s and 5s are 5 pts, 6s are 25 pts\n");
	printf("and 3s puts you back to 0. first one to 50 wins, if you quit you loose\n");
	system("pause");
one:
	printf("\nPLAYER ONE hit A to roll or X to quit\n");
	key = getch();
	if (key == 'x' || key == 'X') { printf("PLAYER TWO is the winner because PLAYER ONE quit\n"); goto end; }
	if (key != 'a' && key != 'A') goto one;
	d1 = rand() % 6 + 1;
	d2 = rand() % 6 + 1;
	Sleep(300);
	printf("dice1=%d\ndice2=%d\n", d1, d2);
	if (d1 == 1 && d2 == 1) p1 = p1 + 5;
	if (d1 == 2 && d2 == 2) p1 = p1 + 5;
	if (d1 == 3 && d2 == 3) p1 = 0;
	if (d1 == 4 && d2 == 4) p1 = p1 + 5;
	if (d1 == 5 && d2 == 5) p1 = p1 + 5;
	if (d1 == 6 && d2 == 6) p1 = p1 + 25;
	printf("PLAYER ONE pts=%d\nPLAYER TWO pts=%d\n", p1, p2);
	if (p1 >= 50) { printf("good job PLAYER ONE you won with %d pts\n", p1); goto end; }
two: // same thing for player 2
	printf("\nPLAYER TWO hit L to roll or X to quit\n");
	key = getch();
	if (key == 'x' || key == 'X') { printf("PLAYER ONE is the winner because PLAYER TWO quit\n"); goto end; }
	if (key != 'l' && key != 'L') goto two;
	d1 = rand() % 6 + 1;
	d2 = rand() % 6 + 1;
	Sleep(300);
	printf("dice1=%d\ndice2=%d\n", d1, d2);
	if (d1 == 1 && d2 == 1) p2 = p2 + 5;
	if (d1 == 2 && d2 == 2) p2 = p2 + 5;
	if (d1 == 3 && d2 == 3) p2 = 0;
	if (d1 == 4 && d2 == 4) p2 = p2 + 5;
	if (d1 == 5 && d2 == 5) p2 = p2 + 5;
	if (d1 == 6 && d2 == 6) p2 = p2 + 25;
	printf("PLAYER ONE pts=%d\nPLAYER TWO pts=%d\n", p1, p2);
	if (p2 >= 50) { printf("good job PLAYER TWO you won with %d pts\n", p2); goto end; }
	goto one;
end: // stars
	for (i = 0; i < 10; i++)
		printf("********************\n\n");
	system("pause");
	return 0;
}
