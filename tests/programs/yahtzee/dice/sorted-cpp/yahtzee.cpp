// Fictional Firstyear - CS 161 section 20 - Dec 3, 2026
// Yahtzee for 1-4 players. Sorted dice, upper bonus, automatic Yahtzee bonus.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

const map<int, string> BOXES = {{1, "Aces"}, {2, "Twos"}, {3, "Threes"}, {4, "Fours"}, {5, "Fives"}, {6, "Sixes"},
    {10, "3 of a Kind"}, {11, "4 of a Kind"}, {12, "Full House"}, {13, "Sm. Straight"}, {14, "Lg. Straight"},
    {15, "Chance"}, {16, "Yahtzee"}};

struct Die { int face; bool loose; };
struct Sheet {
    string name;
    map<int, int> filled;
    int extra = 0;
    int total() const {
        int upper = 0, all = extra;
        for (auto &box : filled) {
            all += box.second;
            if (box.first <= 6) upper += box.second;
        }
        return all + (upper >= 63 ? 35 : 0);
    }
};

string ask(string prompt) {
    string line;
    cout << prompt;
    if (!getline(cin, line)) exit(0);
    return line;
}

void throwDice(vector<Die> &dice) {
    for (Die &d : dice) if (d.loose) d.face = rand() % 6 + 1;
    stable_sort(dice.begin(), dice.end(), [](Die a, Die b) { return a.face < b.face; });
    cout << "On the table:";
    for (Die d : dice) cout << " [" << d.face << "]";
    cout << endl;
}

int score(int code, const vector<Die> &dice) {
    int n[7] = {}, sum = 0;
    for (Die d : dice) { n[d.face]++; sum += d.face; }
    int face = max_element(n, n + 7) - n;
    switch (code) {
        case 10: return n[face] >= 3 ? 3 * face : 0;
        case 11: return n[face] >= 4 ? 4 * face : 0;
        case 12: return n[face] == 5 || (n[face] == 3 && count(n, n + 7, 2)) ? 25 : 0;
        case 13: return n[3] && n[4] && ((n[1] && n[2]) || (n[2] && n[5]) || (n[5] && n[6])) ? 30 : 0;
        case 14: return n[face] == 1 ? 40 : 0;
        case 15: return sum;
        case 16: return n[face] == 5 ? 50 : 0;
        default: return n[code] * code;
    }
}

void turn(Sheet &s) {
    vector<Die> dice(5, Die{0, true});
    throwDice(dice);
    string which = ask("Which dice do you want to throw again? Positions like 1,3,5 or 0 for none: ");
    bool any = false;
    for (int i = 0; i < 5; i++) any |= dice[i].loose = which.find('1' + i) != string::npos;
    if (any) {
        throwDice(dice);
        any = false;
        for (int i = 0; i < 5; i++)
            if (dice[i].loose)
                any |= dice[i].loose = ask("Die #" + to_string(i + 1) + " shows " + to_string(dice[i].face) + ". 1 to throw, 0 to hold: ") == "1";
        if (any) throwDice(dice);
    }

    for (auto &box : BOXES)
        cout << "  (" << setw(2) << box.first << ") " << left << setw(14) << box.second << right
             << (s.filled.count(box.first) ? to_string(s.filled[box.first]) : "--") << endl;
    cout << "  (19) Skip\n";
    int code;
    while (true) {
        code = atoi(ask("Type the number of the box to fill: ").c_str());
        if (code == 19) break;
        if (!BOXES.count(code)) cout << "Sorry, that is not on the sheet.\n";
        else if (s.filled.count(code)) cout << "Sorry, that one is taken.\n";
        else break;
    }
    if (code != 19) {
        if (score(16, dice) && s.filled.count(16) && s.filled[16] == 50) {
            cout << "Another Yahtzee! 100 bonus points!\n";
            s.extra += 100;
        }
        s.filled[code] = score(code, dice);
    }
    cout << s.name << "'s total is now " << s.total() << ".\n";
}

int main() {
    srand(time(nullptr));
    cout << "~~ Yahtzee Night ~~\nGet 63 in the upper section for a 35 point bonus.\n";
    int players = 0;
    while (players < 1 || players > 4) players = atoi(ask("How many players (1-4)? ").c_str());
    vector<Sheet> sheets(players);
    for (int i = 0; i < players; i++) sheets[i].name = ask("Type the name of player " + to_string(i + 1) + ": ");

    for (int round = 1; round <= 13; round++)
        for (Sheet &s : sheets) {
            cout << "\nRound " << round << ": " << s.name << " is up.\n";
            turn(s);
        }

    int best = 0;
    cout << "\nFinal standings\n";
    for (Sheet &s : sheets) {
        cout << s.name << " ..... " << s.total() << endl;
        best = max(best, s.total());
    }
    for (Sheet &s : sheets) if (s.total() == best) cout << "First place: " << s.name << "!\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
