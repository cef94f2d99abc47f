// TUG OF WAR (get it?)
#include <ctime>
#include <iomanip>
#include <iostream>
#include "rope.h"
using namespace std;

string ask(string q) {
    string s;
    cout << q;
    if (!getline(cin, s)) return "3";
    return s;
}

void match() {
    Rope rope;
    int pulls = 0, deadlocks = 0, biggest = 0;
    while (rope.red() && rope.blue()) {
        if (ask("\n[1] HEAVE!   [any other key] drop the rope > ") != "1") break;
        cout << "\033[2J\033[H" << "Pull no. " << ++pulls << "\n";
        cout << "+------------+------+------+\n|            | RED  | BLUE |\n+------------+------+------+\n";
        vector<int> mud;
        int r, b;
        bool slipped = false;
        for (;;) {
            r = rope.fromRed(); b = rope.fromBlue();
            cout << (mud.empty() ? "| card       | " : "| tiebreaker | ") << label(r) << "   | " << label(b) << "   |\n";
            mud.push_back(r); mud.push_back(b);
            if (muscle(r) != muscle(b)) break;
            deadlocks++;
            if (rope.red() < 4 || rope.blue() < 4) { slipped = true; break; }
            for (int i = 0; i < 3; i++) { mud.push_back(rope.fromRed()); mud.push_back(rope.fromBlue()); }
            cout << "| dig in     | ???  | ???  |\n";
        }
        int lead = slipped ? rope.red() - rope.blue() : muscle(r) - muscle(b);
        if (slipped) {
            while (lead >= 0 && rope.blue()) mud.push_back(rope.fromBlue());
            while (lead <= 0 && rope.red()) mud.push_back(rope.fromRed());
        }
        if (lead != 0) rope.give(lead > 0, mud);
        if ((int)mud.size() > biggest) biggest = mud.size();
        cout << "| cards held | " << left << setw(5) << rope.red() << "| " << setw(5) << rope.blue() << "|\n";
        cout << "+------------+------+------+\n";
        if (slipped) cout << "Too few cards to dig in!\n";
        else cout << (lead > 0 ? "\033[31mRED" : "\033[34mBLUE") << "\033[0m gains ground!\n";
        cout << "\\o/" << string(rope.red(), '=') << "@" << string(rope.blue(), '=') << "\\o/\n";
    }
    if (rope.red() && rope.blue()) cout << "Match abandoned (rope burn).\n";
    else if (rope.red()) cout << "SPLAT. BLUE is in the mud. The trophy goes to RED!\n";
    else if (rope.blue()) cout << "SPLAT. RED is in the mud. The trophy goes to BLUE!\n";
    else cout << "The rope snaps. A draw.\n";
    cout << "Pulls: " << pulls << "  Deadlocks: " << deadlocks << "  Biggest haul: " << biggest << "\n";
    for (int row = 0; row < 10; row++) cout << setfill('*') << setw(20) << "" << setfill(' ') << "\n";
}

int main() {
    srand(time(nullptr));
    for (;;) {
        cout << "\n=== FIELD DAY: TUG OF WAR ===\n 1) Start the match\n 2) How to play\n 3) Go home\n";
        string c = ask("Pick 1, 2 or 3: ");
        if (c == "1") { match(); break; }
        if (c == "3") break;
        if (c == "2") cout << "High card pulls both cards over. T is ten, aces are high.\nOn a tie both teams dig in with 3 cards and flip one more.\n";
    }
}
