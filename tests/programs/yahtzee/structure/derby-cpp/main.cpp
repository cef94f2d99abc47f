// Yahtzee Derby - the score sheet is boring so I made it a horse race
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <set>
#include <sstream>
#include <vector>
#include "Horse.h"
using namespace std;

const map<int, string> JUMPS = {{1, "Aces"}, {2, "Deuces"}, {3, "Treys"}, {4, "Fours"}, {5, "Fives"}, {6, "Sixes"},
    {10, "Triple"}, {11, "Quad"}, {12, "Full house"}, {13, "Sm straight"}, {14, "Lg straight"}, {15, "Yahtzee"}, {16, "Chance"}};

string ask(const string& question) {
    cout << question << "\n>> ";
    string line;
    if (!getline(cin, line)) exit(0);
    return line;
}

void call(const vector<int>& dice) {
    const string shouts[] = {"Out of the cup come ", "And it's ", "Oh my, folks, we have ", "On the table now, "};
    cout << "ANNOUNCER: " << shouts[rand() % 4] << dice[0] << ", " << dice[1] << ", " << dice[2] << ", "
         << dice[3] << " and " << dice[4] << "!\n";
}

int gallop(vector<int> dice, int code) {
    multiset<int> bag(dice.begin(), dice.end());
    set<int> faces(dice.begin(), dice.end());
    string run;
    for (int f : faces) run += to_string(f);
    sort(dice.begin(), dice.end());
    int middle = dice[2], alike = bag.count(middle);   // any triple has to cover the middle die
    if (code <= 6) return code * bag.count(code);
    if (code == 10) return alike >= 3 ? alike * middle : 0;
    if (code == 11) return alike >= 4 ? alike * middle : 0;
    if (code == 12) return alike == 3 && faces.size() == 2 ? 25 : 0;
    if (code == 13) {
        for (string s : {"1234", "2345", "3456"}) if (run.find(s) != string::npos) return 30;
        return 0;
    }
    if (code == 14) return run == "12345" || run == "23456" ? 40 : 0;
    if (code == 15) return alike == 5 ? 50 : 0;
    return accumulate(dice.begin(), dice.end(), 0);
}

int main() {
    srand((unsigned)time(NULL));
    cout << "WELCOME TO THE 13 FURLONG YAHTZEE DERBY\n";
    int n = 0;
    while (n < 2 || n > 4) n = atoi(ask("How many players are in the race? (2-4)").c_str());
    vector<Horse> field(n);
    for (int i = 0; i < n; i++) {
        field[i].name = ask("Name the horse in lane " + to_string(i + 1) + ":");
        if (field[i].name.empty()) field[i].name = string("Pony ") + char('A' + i);
    }
    for (int furlong = 1; furlong <= 13; furlong++) {
        for (Horse& h : field) {
            cout << "\n--- Furlong " << furlong << ", all eyes on " << h.name << " ---\n";
            vector<int> dice(5);
            for (int& d : dice) d = rand() % 6 + 1;
            call(dice);
            set<int> loose;
            for (bool good = false; !good;) {
                loose.clear();
                good = true;
                stringstream in(ask("Positions to reroll with spaces between (just Enter to hold steady)"));
                for (string word; in >> word;) {
                    if (word.size() == 1 && word[0] >= '1' && word[0] <= '5') loose.insert(word[0] - '1');
                    else if (word != "0") good = false;
                }
                if (!good) cout << "False start! Positions go from 1 to 5.\n";
            }
            if (!loose.empty()) {
                for (int i : loose) dice[i] = rand() % 6 + 1;
                call(dice);
                const string nth[] = {"first", "second", "third", "fourth", "fifth"};
                vector<int> spur;
                for (int i : loose) {
                    string a;
                    while (a != "1" && a != "0") a = ask("Spur the " + nth[i] + " die one last time? 1 rolls it, 0 keeps it");
                    if (a == "1") spur.push_back(i);
                }
                for (int i : spur) dice[i] = rand() % 6 + 1;
                call(dice);
            }
            int col = 0;
            for (auto& j : JUMPS) {
                cout << "[" << setw(2) << right << j.first << "] " << setw(12) << left << j.second << (h.has(j.first) ? "X  " : "_  ");
                if (++col % 3 == 0) cout << "\n";
            }
            cout << "[17] Bonus          [19] Graze (skip)\n";
            int gain = -1;
            while (gain < 0) {
                int code = atoi(ask("Which jump do you take? Type its code").c_str());
                bool photo = h.has(15) && h.card[15] == 50 && gallop(dice, 15) == 50;
                if (code == 19) gain = 0;
                else if ((code == 17 || code == 15) && photo) gain = 100;
                else if (!JUMPS.count(code)) cout << "The stewards will not allow that.\n";
                else if (h.has(code)) cout << "You already cleared that one.\n";
                else gain = h.card[code] = gallop(dice, code);
            }
            h.yards += gain;
            cout << h.name << (gain >= 25 ? " thunders " : " trots ") << gain << " yards up the track.\n\n";
            for (Horse& o : field)
                cout << setw(12) << left << o.name << "|" << string(o.yards / 8, '=') << "@> " << o.yards << " yd\n";
        }
    }
    stable_sort(field.begin(), field.end(), [](const Horse& a, const Horse& b) { return a.yards > b.yards; });
    const string places[] = {"1st", "2nd", "3rd", "4th"};
    cout << "\nOFFICIAL RESULTS\n";
    for (int i = 0; i < n; i++) cout << places[i] << "  " << field[i].name << " (" << field[i].yards << " yards)\n";
    if (field[0].yards == field[1].yards) cout << "A dead heat!\n";
    else cout << field[0].name << " takes the roses, " << field[0].yards - field[1].yards << " yards clear of " << field[1].name << ".\n";
    for (int i = 0; i < 10; i++) cout << "    " << string(20, '*') << endl;
}
