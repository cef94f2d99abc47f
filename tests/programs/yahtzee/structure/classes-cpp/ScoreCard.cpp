#include "ScoreCard.h"
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
using namespace std;

const string NAMES[] = {"", "Aces", "Twos", "Threes", "Fours", "Fives", "Sixes", "", "", "",
    "3 of a Kind", "4 of a Kind", "Full House", "Sm. Straight", "Lg. Straight", "YAHTZEE", "Chance"};

bool ScoreCard::isBox(int code) {
    return (code >= 1 && code <= 6) || (code >= 10 && code <= 16);
}

// The dice must already be sorted
int ScoreCard::value(int code, const vector<int>& d) {
    int sum = accumulate(d.begin(), d.end(), 0);
    int alike = count(d.begin(), d.end(), d[2]);
    int run = 1, longest = 1;
    for (int i = 1; i < 5; i++) {
        if (d[i] == d[i - 1] + 1) run++;
        else if (d[i] != d[i - 1]) run = 1;
        longest = max(longest, run);
    }
    switch (code) {
        case 10: return alike >= 3 ? sum : 0;
        case 11: return alike >= 4 ? sum : 0;
        case 12: return (alike == 3 && d[0] == d[1] && d[3] == d[4]) ? 25 : 0;
        case 13: return longest >= 4 ? 30 : 0;
        case 14: return longest == 5 ? 40 : 0;
        case 15: return alike == 5 ? 50 : 0;
        case 16: return sum;
    }
    return code * count(d.begin(), d.end(), code);
}

void ScoreCard::fill(int code, const vector<int>& dice) {
    if (value(15, dice) == 50 && isFilled(15) && boxes[15] == 50) {
        extraYahtzees++;
        cout << "Another Yahtzee! 100 bonus points!" << endl;
    }
    boxes[code] = value(code, dice);
}

int ScoreCard::upperBonus() const {
    int upper = 0;
    for (auto b : boxes)
        if (b.first <= 6) upper += b.second;
    return upper >= 63 ? 35 : 0;
}

int ScoreCard::total() const {
    int t = upperBonus() + 100 * extraYahtzees;
    for (auto b : boxes) t += b.second;
    return t;
}

void ScoreCard::print() const {
    cout << "+----+---------------+------+\n";
    for (int c = 1; c <= 16; c++) {
        if (!isBox(c)) continue;
        cout << "| " << setw(2) << c << " | " << left << setw(13) << NAMES[c] << right << " | "
             << setw(4) << (isFilled(c) ? to_string(boxes.at(c)) : "") << " |\n";
    }
    cout << "+----+---------------+------+\n";
    cout << "|      Upper bonus   | " << setw(4) << upperBonus() << " |\n";
    cout << "|      Yahtzee bonus | " << setw(4) << 100 * extraYahtzees << " |\n";
    cout << "|      GRAND TOTAL   | " << setw(4) << total() << " |\n";
    cout << "+---------------------------+\n";
}
