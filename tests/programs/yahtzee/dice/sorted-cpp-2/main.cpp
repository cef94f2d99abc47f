// Alex Fakename / CS 150 / Yahtzee with a real score card
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Die { int face; bool loose; };
map<int, string> BOX = {{1,"Aces"},{2,"Twos"},{3,"Threes"},{4,"Fours"},{5,"Fives"},{6,"Sixes"},{10,"3 of a Kind"},
    {11,"4 of a Kind"},{12,"Full House"},{13,"Sm. Straight"},{14,"Lg. Straight"},{15,"Chance"},{16,"YAHTZEE"}};
map<int, int> card[2];
int extra[2];

string ask(string q) { cout << q; string s; if (!getline(cin, s)) exit(0); return s; }
void show(vector<Die> &d) {
    stable_sort(d.begin(), d.end(), [](Die a, Die b) { return a.face < b.face; });
    cout << "Position:  1   2   3   4   5\nValue:    ";
    for (Die x : d) cout << "[" << x.face << "] ";
    cout << endl;
}
int upper(int p) { int t = 0; for (auto e : card[p]) if (e.first <= 6) t += e.second; return t; }
int total(int p) { int t = extra[p]; for (auto e : card[p]) t += e.second; return t + (upper(p) >= 63 ? 35 : 0); }
int score(int code, vector<Die> d) {
    int n[7] = {}, sum = 0;
    set<int> faces;
    for (Die x : d) { n[x.face]++; sum += x.face; faces.insert(x.face); }
    int mid = d[2].face;
    if (code <= 6) return n[code] * code;
    if (code == 10) return n[mid] >= 3 ? 3 * mid : 0;
    if (code == 11) return n[mid] >= 4 ? 4 * mid : 0;
    if (code == 12) return faces.size() == 2 && n[mid] == 3 ? 25 : 0;
    if (code == 13) return n[3] && n[4] && ((n[1] && n[2]) || (n[2] && n[5]) || (n[5] && n[6])) ? 30 : 0;
    if (code == 14) return faces.size() == 5 ? 40 : 0;
    if (code == 15) return sum;
    return faces.size() == 1 ? 50 : 0;
}
void sheet() {
    cout << "+----+--------------+-----+-----+\n|Code| Category     |  P1 |  P2 |\n";
    for (auto b : BOX) {
        cout << "| " << setw(2) << b.first << " | " << left << setw(12) << b.second << right << " |";
        for (int p = 0; p < 2; p++) cout << setw(4) << (card[p].count(b.first) ? to_string(card[p][b.first]) : "-") << " |";
        cout << "\n";
    }
    cout << "|    | TOTAL        |" << setw(4) << total(0) << " |" << setw(4) << total(1) << " |\n+----+--------------+-----+-----+\n";
}

int main() {
    srand(time(0));
    cout << "YAHTZEE (63 or more up top earns 35 extra)\n";
    sheet();
    for (int t = 0; t < 26; t++) {
        int p = t % 2;
        ask("\nP" + to_string(p + 1) + ", press ENTER to throw the dice");
        vector<Die> d(5);
        for (Die &x : d) x = {rand() % 6 + 1, false};
        show(d);
        bool any = false;
        for (char ch : ask("Positions to throw again, with commas (ex. 2,4), or 0 for none: "))
            if (ch >= '1' && ch <= '5') d[ch - '1'].loose = any = true;
        if (any) {
            for (Die &x : d) if (x.loose) x.face = rand() % 6 + 1;
            show(d);
            if (ask("Throw those same dice one last time? (1 = yes, 0 = no): ") == "1") {
                for (Die &last : d) if (last.loose) last.face = rand() % 6 + 1;
                show(d);
            }
        }
        while (true) {
            int code = atoi(ask("Category code from the card (17 = Yahtzee bonus, 19 = skip): ").c_str());
            if (code == 19) break;
            if (code == 17) {
                if (card[p].count(16) && card[p][16] == 50 && score(16, d) == 50) { extra[p] += 100; break; }
                cout << "ERROR: not eligible.\n";
            }
            else if (!BOX.count(code)) cout << "ERROR: no such category.\n";
            else if (card[p].count(code)) cout << "ERROR: taken.\n";
            else { card[p][code] = score(code, d); break; }
        }
        sheet();
    }
    cout << "FINAL  P1: " << total(0) << "  P2: " << total(1) << endl;
    if (total(0) == total(1)) cout << "Tie game\n";
    else cout << (total(0) > total(1) ? "P1" : "P2") << " is the winner\n";
    for (int i = 0; i < 10; i++) cout << "********************\n";
}
