// Taylor Imaginary
// CIS 22A, final project: Yahtzee
#include <iostream>
#include <iomanip>
#include <string>
#include <map>
#include <vector>
#include <algorithm>
#include <numeric>
#include <cstdlib>
#include <ctime>
#include <windows.h>
using namespace std;

const map<int, string> BOXES = { {1, "Aces"}, {2, "Twos"}, {3, "Threes"}, {4, "Fours"}, {5, "Fives"},
	{6, "Sixes"}, {10, "3 of a Kind"}, {11, "4 of a Kind"}, {12, "Full House"}, {13, "Sm. Straight"},
	{14, "Lg. Straight"}, {15, "Chance"}, {16, "YAHTZEE"} };

struct Sheet
{
	map<int, int> filled;
	int extra = 0;

	int upperBonus()
	{
		int upper = 0;
		for (auto& box : filled) if (box.first <= 6) upper += box.second;
		return upper >= 63 ? 35 : 0;
	}
	int total()
	{
		int sum = extra + upperBonus();
		for (auto& box : filled) sum += box.second;
		return sum;
	}
};

string readLine(string prompt)
{
	string line;
	cout << prompt;
	if (!getline(cin, line)) exit(0);
	return line;
}

void showDice(const vector<int>& dice)
{
	cout << "Position:  #1  #2  #3  #4  #5\nDice:    ";
	for (int die : dice) cout << setw(4) << die;
	cout << endl;
}

int points(vector<int> dice, int code)
{
	sort(dice.begin(), dice.end());
	int middle = dice[2];
	int alike = count(dice.begin(), dice.end(), middle);
	string faces;
	for (int face = 1; face <= 6; face++)
		if (count(dice.begin(), dice.end(), face)) faces += char('0' + face);

	if (code <= 6) return code * count(dice.begin(), dice.end(), code);
	if (code == 10 && alike >= 3) return 3 * middle;
	if (code == 11 && alike >= 4) return 4 * middle;
	if (code == 12 && dice[0] == dice[1] && dice[3] == dice[4] && alike >= 3) return 25;
	if (code == 13)
		for (string run : { "1234", "2345", "3456" })
			if (faces.find(run) != string::npos) return 30;
	if (code == 14 && (faces == "12345" || faces == "23456")) return 40;
	if (code == 15) return accumulate(dice.begin(), dice.end(), 0);
	if (code == 16 && alike == 5) return 50;
	return 0;
}

void takeTurn(Sheet& sheet)
{
	// the first roll is sorted so that it is easier to read
	vector<int> dice(5), chosen;
	for (int& die : dice) die = rand() % 6 + 1;
	sort(dice.begin(), dice.end());
	showDice(dice);

	string line;
	do line = readLine("Type the positions to re-roll with no spaces (like 245), or 0 to keep them all: ");
	while (line != "0" && line.find_first_not_of("12345") != string::npos);
	for (int i = 0; i < 5; i++)
		if (line.find(char('1' + i)) != string::npos) chosen.push_back(i);

	if (!chosen.empty())
	{
		for (int i : chosen) dice[i] = rand() % 6 + 1;
		showDice(dice);
		for (int i : chosen)
		{
			do line = readLine("Die #" + to_string(i + 1) + " is a " + to_string(dice[i]) + ". Keep (0) or roll again (1)? ");
			while (line != "0" && line != "1");
			if (line == "1") dice[i] = rand() % 6 + 1;
		}
		showDice(dice);
	}

	cout << "+----+--------------+-----+\n";
	for (auto& box : BOXES)
		cout << "| " << setw(2) << box.first << " | " << left << setw(12) << box.second << right << " | " << setw(3)
			<< (sheet.filled.count(box.first) ? to_string(sheet.filled[box.first]) : "") << " |\n";
	cout << "+----+--------------+-----+\n";

	while (true)
	{
		int code = atoi(readLine("Enter the code of an empty box, or 19 to skip: ").c_str());
		if (code == 19)
		{
			cout << "Turn skipped.\n";
			return;
		}
		if (!BOXES.count(code)) cout << "Sorry, there is no such box!\n";
		else if (sheet.filled.count(code)) cout << "Sorry, you already used that one!\n";
		else
		{
			if (points(dice, 16) == 50 && sheet.filled.count(16) && sheet.filled[16] == 50)
			{
				cout << "Another Yahtzee! That is a 100 point bonus!\n";
				sheet.extra += 100;
			}
			int before = sheet.upperBonus();
			sheet.filled[code] = points(dice, code);
			cout << "I wrote " << sheet.filled[code] << " in " << BOXES.at(code) << ".\n";
			if (sheet.upperBonus() > before) cout << "You earned the upper bonus of 35!\n";
			return;
		}
	}
}

int main()
{
	srand(static_cast<unsigned>(time(0)));
	SetConsoleTitleA("Yahtzee");
	Sheet sheets[2];
	for (int round = 1; round <= 13; round++)
		for (int p = 0; p < 2; p++)
		{
			system("cls");
			cout << "ROUND " << round << " -- PLAYER " << p + 1 << "\n";
			takeTurn(sheets[p]);
			cout << "Player " << p + 1 << "'s total is now " << sheets[p].total() << ".\n";
			Sleep(1500);
		}

	int one = sheets[0].total(), two = sheets[1].total();
	cout << "\nFINAL SCORES\nPlayer 1 ..... " << one << "\nPlayer 2 ..... " << two << "\n";
	if (one == two) cout << "It's a tie!\n";
	else cout << "Player " << (one > two ? 1 : 2) << " is the champion!\n";
	for (int i = 0; i < 10; i++) cout << string(20, '*') << "\n";
	system("pause");
}
