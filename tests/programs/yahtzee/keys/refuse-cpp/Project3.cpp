// Sample Student
// Project 3 Yahtzee. If the dice dont fit it makes you pick something else.
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int dice[5];
bool taken[2][20];
int score[2];

void printDice()
{
	cout << "You rolled a " << dice[0] << ", a " << dice[1] << ", a " << dice[2] << ", a " << dice[3] << " and a " << dice[4] << "." << endl;
}
int howMany(int face)
{
	int n = 0;
	for (int i = 0; i < 5; i++) if (dice[i] == face) n++;
	return n;
}
int getNumber()
{
	int n;
	while (!(cin >> n)) { cin.clear(); cin.ignore(1000, '\n'); cout << "Please type a number: "; }
	return n;
}
int points(int code)
{
	int three = 0, two = 0, singles = 0, sum = 0;
	if (code <= 6) return howMany(code) * code;
	for (int f = 1; f <= 6; f++)
	{
		int n = howMany(f);
		sum += n * f;
		if (code == 10 && n >= 3) return n * f;
		if (code == 11 && n >= 4) return n * f;
		if (code == 12 && n == 5) return 25;
		if (code == 13 && n && howMany(f + 1) && howMany(f + 2) && howMany(f + 3)) return 30;
		if (code == 15 && n == 5) return 50;
		if (code == 17 && n == 5) return 100;
		if (n == 3) three++;
		if (n == 2) two++;
		if (n == 1) singles++;
	}
	if (code == 12 && three && two) return 25;
	if (code == 14 && singles == 5) return 40;
	if (code == 16) return sum;
	return 0;
}
int main()
{
	srand(time(NULL));
	cout << "Hello and welcome to my Yahtzee game! These are the codes:\n1 to 6 for ones to sixes, 10 three of a kind, 11 four of a kind, 12 full house,\n13 small straight, 14 large straight, 15 Yahtzee, 16 chance, 17 Yahtzee bonus, 19 skip\n";
	system("PAUSE");
	for (int round = 0; round < 13; round++)
		for (int p = 0; p < 2; p++)
		{
			cout << "\nOkay Player " << p + 1 << ", it's your turn!" << endl;
			for (int i = 0; i < 5; i++) dice[i] = rand() % 6 + 1;
			printDice();
			int count, which[5];
			do { cout << "How many dice would you like to reroll? (0-5) "; count = getNumber(); } while (count < 0 || count > 5);
			for (int i = 0; i < count; i++)
				do { cout << "Type the position of a die to reroll (1-5): "; which[i] = getNumber() - 1; } while (which[i] < 0 || which[i] > 4);
			if (count > 0)
			{
				for (int i = 0; i < count; i++) dice[which[i]] = rand() % 6 + 1;
				printDice();
				for (int i = 0; i < count; i++)
				{
					cout << "Would you like to roll die number " << which[i] + 1 << " one last time? (1 for yes, 0 for no) ";
					if (getNumber() == 1) { dice[which[i]] = rand() % 6 + 1; printDice(); }
				}
			}
			while (true)
			{
				cout << "Type the code for where you want to score this: ";
				int code = getNumber();
				if (code == 19) { cout << "You skipped and got 0 points." << endl; break; }
				if (code < 1 || code > 17 || (code >= 7 && code <= 9)) { cout << "Sorry, I don't know that code." << endl; continue; }
				if (taken[p][code]) { cout << "Sorry, you already used that." << endl; continue; }
				if (points(code) == 0 || (code == 17 && !taken[p][15])) { cout << "Sorry, you don't have that." << endl; continue; }
				if (code != 17) taken[p][code] = true;
				score[p] += points(code);
				cout << "Nice! You got " << points(code) << " points." << endl;
				break;
			}
		}
	cout << "\nThat's the game! Player 1 finished with " << score[0] << " and Player 2 finished with " << score[1] << "." << endl;
	if (score[0] > score[1]) cout << "Player 1 is the winner!" << endl;
	else if (score[1] > score[0]) cout << "Player 2 is the winner!" << endl;
	else cout << "It's a tie!" << endl;
	for (int i = 0; i < 10; i++) cout << "********************" << endl;
	return 0;
}
