// Shows a player's sheet, with no total, only before that player's next turn. Suggests a score beside each code.
// The second question is asked even when nothing was rerolled, and the upper bonus is added at the end.
#include <algorithm>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

mt19937 engine(random_device{}());
uniform_int_distribution<int> die(1, 6);
map<int, string> names = {{1, "Ones"}, {2, "Twos"}, {3, "Threes"}, {4, "Fours"}, {5, "Fives"}, {6, "Sixes"},
    {10, "3 of a kind"}, {11, "4 of a kind"}, {12, "Full house"}, {13, "Small straight"}, {14, "Large straight"},
    {15, "Yahtzee"}, {16, "Chance"}};

string line() { string s; getline(cin, s); return s; }

int worth(int code, vector<int> d) {
    sort(d.begin(), d.end());
    int sum = d[0] + d[1] + d[2] + d[3] + d[4];
    set<int> s(d.begin(), d.end());
    switch (code) {
    case 10: return d[0] == d[2] || d[1] == d[3] || d[2] == d[4] ? sum : 0;
    case 11: return d[0] == d[3] || d[1] == d[4] ? sum : 0;
    case 12: return s.size() == 2 && d[1] != d[3] ? 25 : 0;
    case 13:
        for (int i = 1; i <= 3; i++)
            if (s.count(i) && s.count(i + 1) && s.count(i + 2) && s.count(i + 3)) return 30;
        return 0;
    case 14: return s.size() == 5 && d[4] - d[0] == 4 ? 40 : 0;
    case 15: return s.size() == 1 ? 50 : 0;
    case 16: return sum;
    }
    return code * count(d.begin(), d.end(), code);
}

void show(const vector<int>& d) {
    for (int i = 0; i < 5; i++) cout << "Die " << i + 1 << " = " << d[i] << (i < 4 ? ", " : "\n");
}

int main() {
    string who[2] = {"Red", "Blue"};
    map<int, int> sheet[2];
    int extra[2] = {0, 0};
    for (int t = 0; t < 26; t++) {
        int p = t % 2;
        cout << "\n== " << who[p] << "'s sheet ==\n";
        for (auto& box : names) {
            cout << box.second << ": ";
            if (sheet[p].count(box.first)) cout << sheet[p][box.first] << "\n"; else cout << "__\n";
        }
        cout << "Bonus Yahtzees: " << extra[p] << "\n";
        vector<int> d(5);
        for (int& x : d) x = die(engine);
        show(d);
        cout << "Dice to reroll (blank for none): ";
        stringstream in(line());
        set<int> picked;
        for (int x; in >> x;) if (x >= 1 && x <= 5) picked.insert(x - 1);
        for (int i : picked) d[i] = die(engine);
        show(d);
        cout << "Roll them a third time? [1/0] ";
        if (line() == "1") for (int i : picked) d[i] = die(engine);
        show(d);
        for (auto& box : names)
            if (!sheet[p].count(box.first)) cout << " (" << box.first << ") " << box.second << " -> " << worth(box.first, d) << "\n";
        while (true) {
            cout << who[p] << ", your pick (19 skips): ";
            int code = atoi(line().c_str());
            if (code == 19) break;
            if (code == 17 && worth(15, d) && sheet[p].count(15) && sheet[p][15]) { extra[p] += 100; break; }
            if (names.count(code) && !sheet[p].count(code)) { sheet[p][code] = worth(code, d); break; }
            cout << "You can't pick that. Press Enter to try again.";
            line();
        }
        if (p == 1) { cout << "End of round. Press Enter to continue..."; line(); }
    }
    int total[2];
    for (int p = 0; p < 2; p++) {
        int upper = 0, lower = 0;
        for (auto& box : sheet[p]) (box.first <= 6 ? upper : lower) += box.second;
        total[p] = upper + lower + extra[p] + (upper >= 63 ? 35 : 0);
        cout << who[p] << ": upper " << upper << ", lower " << lower << ", grand total " << total[p] << "\n";
    }
    if (total[0] != total[1]) cout << who[total[1] > total[0]] << " wins by " << abs(total[0] - total[1]) << "!\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << "\n";
}
