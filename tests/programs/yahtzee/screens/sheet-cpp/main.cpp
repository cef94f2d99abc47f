// Sample Student - Yahtzee for 1 to 4 players
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <random>
#include <vector>
#include "Sheet.h"
using namespace std;

int roll() { static mt19937 gen(random_device{}()); return uniform_int_distribution<>(1, 6)(gen); }
string ask(const string& q) { string s; cout << q; if (!getline(cin, s)) exit(0); return s; }
int askInt(const string& q) { try { return stoi(ask(q)); } catch (...) { return -1; } }

void show(const Dice& d) {
    cout << "+---+ +---+ +---+ +---+ +---+\n";
    for (int f : d) cout << "| " << f << " | ";
    cout << "\n+---+ +---+ +---+ +---+ +---+\n  #1    #2    #3    #4    #5\n";
}

void card(const vector<Sheet>& all) {
    cout << setw(18) << "";
    for (auto& s : all) cout << " |" << setw(9) << s.owner;
    for (auto& [box, name] : BOXES) {
        cout << "\n(" << setw(2) << box << ") " << left << setw(13) << name << right;
        for (auto& s : all) cout << " |" << setw(9) << (s.filled.count(box) ? to_string(s.filled.at(box)) : "-");
    }
    cout << "\n     Bonuses      ";
    for (auto& s : all) cout << " |" << setw(9) << s.extra + s.upperBonus();
    cout << "\n     TOTAL        ";
    for (auto& s : all) cout << " |" << setw(9) << s.total();
    cout << "\n";
}

void turn(Sheet& s) {
    Dice d;
    generate(d.begin(), d.end(), roll);
    show(d);
    set<int> picked;
    for (char c : ask("Which dice go back in the cup? Positions like 2,4,5 (blank = none): "))
        if (c >= '1' && c <= '5') picked.insert(c - '1');
    for (int i : picked) d[i] = roll();
    if (!picked.empty()) show(d);
    vector<int> again;
    for (int i : picked) {
        int a;
        do a = askInt("  #" + to_string(i + 1) + ": [0] hold, [1] roll once more: "); while (a != 0 && a != 1);
        if (a) again.push_back(i);
    }
    for (int i : again) d[i] = roll();
    if (!again.empty()) show(d);
    for (;;) {
        int box = askInt("Box code from the card, or 19 to skip: ");
        if (box == 19) { cout << "Skipped.\n"; return; }
        if (!BOXES.count(box)) { cout << "No such box.\n"; continue; }
        if (s.filled.count(box)) { cout << "That box is taken.\n"; continue; }
        if (rate(d, 15) && s.filled.count(15) && s.filled[15] == 50) { s.extra += 100; cout << "Bonus Yahtzee! +100\n"; }
        s.filled[box] = rate(d, box);
        return;
    }
}

int main() {
    cout << "Y A H T Z E E\nUpper bonus: 35 at 63. Extra Yahtzees pay 100 automatically.\n";
    int n;
    do n = askInt("How many players (1-4)? "); while (n < 1 || n > 4);
    vector<Sheet> all(n);
    for (int i = 0; i < n; ++i) all[i].owner = ask("Enter a name for seat " + to_string(i + 1) + ": ");
    card(all);
    for (int round = 1; round <= 13; ++round)
        for (auto& s : all) {
            cout << "\n>>> " << s.owner << " is up (round " << round << "/13)\n";
            turn(s);
            card(all);
        }
    stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.total() > b.total(); });
    cout << "\nFINAL STANDINGS\n";
    for (int i = 0; i < n; ++i) cout << i + 1 << ". " << all[i].owner << " ... " << all[i].total() << " pts\n";
    for (int i = 0; i < 10; ++i) cout << string(20, '*') << '\n';
}
