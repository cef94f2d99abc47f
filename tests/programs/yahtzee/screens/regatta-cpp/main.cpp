// Yahtzee Regatta. Each die is a seat in the boat.
// Bonuses are automatic like in the box we have at the boathouse (no jokers).
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <set>
#include <sstream>
#include <vector>
#include "Crew.h"
using namespace std;

const map<int, string> BOXES = {{1,"Ones"},{2,"Twos"},{3,"Threes"},{4,"Fours"},{5,"Fives"},{6,"Sixes"},
    {10,"3 of a kind"},{11,"4 of a kind"},{12,"Full house"},{13,"Sm straight"},{14,"Lg straight"},{15,"Yahtzee"},{16,"Chance"}};
vector<int> seat(5);

string cox(string question) {
    cout << "COX: " << question << "\n   >> ";
    string reply;
    if (!getline(cin, reply)) exit(0);
    return reply;
}
void pull(Crew &c, int i) { seat[i] = rand() % 6 + 1; c.rolls++; }
void boat() {
    cout << "\n       /     /     /     /     /\n <==";
    for (int v : seat) cout << "=(" << v << ")==";
    cout << "=>\n ~~~~ s1 ~~ s2 ~~ s3 ~~ s4 ~~ s5 ~~~~\n\n";
}
int has(int v) { return count(seat.begin(), seat.end(), v); }
int value(int code) {
    int sum = accumulate(seat.begin(), seat.end(), 0), most = 0, run = 0, longest = 0;
    for (int v = 1; v <= 6; v++) {
        most = max(most, has(v));
        run = has(v) ? run + 1 : 0;
        longest = max(longest, run);
    }
    if (code <= 6) return code * has(code);
    if (code <= 11) return most >= code - 7 ? sum : 0;
    if (code == 12) return most == 5 || (most == 3 && set<int>(seat.begin(), seat.end()).size() == 2) ? 25 : 0;
    if (code == 13) return longest >= 4 ? 30 : 0;
    if (code == 14) return longest == 5 ? 40 : 0;
    if (code == 15) return most == 5 ? 50 : 0;
    return sum;
}

int main() {
    srand(time(0));
    vector<Crew> race = {Crew("Crimson"), Crew("Navy"), Crew("Gold")};
    cout << "YAHTZEE REGATTA - three crews, thirteen strokes, furthest boat wins\n";
    cox("Attention... press Enter to go!");
    for (int stroke = 1; stroke <= 13; stroke++) for (Crew &c : race) {
        cout << "\033[2J\033[H" << c.colours << " crew, stroke " << stroke << "/13\n";
        for (int i = 0; i < 5; i++) pull(c, i);
        boat();
        set<int> swapped;
        stringstream words(cox("Which seats reroll? Numbers 1-5 with spaces, or just Enter to hold water."));
        for (int s; words >> s;) if (s >= 1 && s <= 5) swapped.insert(s - 1);
        for (int s : swapped) pull(c, s);
        if (!swapped.empty()) boat();
        for (int s : swapped) {
            string a;
            while (a != "1" && a != "0") a = cox("Seat " + to_string(s + 1) + ", one more roll? 1 yes, 0 no.");
            if (a == "1") { pull(c, s); boat(); }
        }
        cout << setw(18) << "";
        for (Crew &o : race) cout << setw(9) << o.colours;
        cout << "\n";
        for (auto &b : BOXES) {
            cout << setw(3) << b.first << " " << left << setw(14) << b.second << right;
            for (Crew &o : race) cout << setw(9) << (o.sheet.count(b.first) ? to_string(o.sheet[b.first]) : ".");
            cout << "\n";
        }
        int code, before = c.metres();
        while (true) {
            code = atoi(cox("Call a box code (19 skips the stroke).").c_str());
            if (code == 19 || (BOXES.count(code) && !c.sheet.count(code))) break;
            cout << "The umpire raises the red flag. Call another.\n";
        }
        if (code == 19) cout << "Easy oars.\n";
        else {
            if (value(15) && c.sheet.count(15) && c.sheet[15] == 50) {
                c.extraYahtzees++;
                cout << "POWER TEN! Another Yahtzee is worth 100m extra!\n";
            }
            bool hadWind = c.upper() >= 63;
            c.sheet[code] = value(code);
            if (!hadWind && c.upper() >= 63) cout << "Tailwind! Upper bonus of 35m.\n";
        }
        cout << c.colours << " moves up " << c.metres() - before << "m\n";
        for (Crew &o : race) cout << setw(8) << o.colours << " |" << string(o.metres() / 10, '~') << "<=> " << o.metres() << "m\n";
        cox("Press Enter when the next crew is ready.");
    }
    stable_sort(race.begin(), race.end(), [](const Crew &a, const Crew &b) { return a.metres() > b.metres(); });
    cout << "\nFINISH LINE\n";
    for (int i = 0; i < 3; i++) cout << i + 1 << ". " << race[i].colours << "  " << race[i].metres() << "m  (" << race[i].rolls << " dice thrown)\n";
    if (race[0].metres() == race[1].metres()) cout << "Dead heat!\n";
    else cout << race[0].colours << " wins by " << race[0].metres() - race[1].metres() << "m and throws the cox in the river.\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
