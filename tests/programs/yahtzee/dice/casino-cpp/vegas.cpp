// Sample Student Highroller, CS 161 section 010
// Yahtzee at a Las Vegas table. Points are chips. Upper bonus included.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <vector>
using namespace std;

mt19937 gen(chrono::system_clock::now().time_since_epoch().count());
const map<int, string> BETS = {{1, "Ones"}, {2, "Twos"}, {3, "Threes"}, {4, "Fours"}, {5, "Fives"}, {6, "Sixes"},
    {10, "Three of a Kind"}, {11, "Four of a Kind"}, {12, "Full House"}, {13, "Small Straight"},
    {14, "Large Straight"}, {15, "Chance"}, {16, "Yahtzee"}};
struct Guest { string name; map<int, int> card; int chips = 0; };

int toss() { return uniform_int_distribution<>(1, 6)(gen); }
string ask(string q) { cout << q; string s; if (!getline(cin, s)) exit(0); return s; }
int askInt(string q) { int n = -1; if (!(stringstream(ask(q)) >> n)) return -1; return n; }
void felt(const vector<int> &d) {
    cout << "On the felt:";
    for (int x : d) cout << " <" << x << ">";
    cout << endl;
}

int payout(int bet, const vector<int> &d) {
    set<int> f(d.begin(), d.end());
    int face = 0, most = 0;
    for (int x : f) { int c = count(d.begin(), d.end(), x); if (c > most) { most = c; face = x; } }
    if (bet <= 6) return bet * count(d.begin(), d.end(), bet);
    if (bet == 10) return most >= 3 ? face * 3 : 0;
    if (bet == 11) return most >= 4 ? face * 4 : 0;
    if (bet == 12) return (f.size() == 2 && most == 3) || most == 5 ? 25 : 0;
    if (bet == 13) {
        for (int s = 1; s <= 3; s++)
            if (f.count(s) && f.count(s + 1) && f.count(s + 2) && f.count(s + 3)) return 30;
        return 0;
    }
    if (bet == 14) return f.size() == 5 ? 40 : 0;
    if (bet == 15) return accumulate(d.begin(), d.end(), 0);
    return most == 5 ? 50 : 0;
}

void turn(Guest &g) {
    vector<int> d(5);
    generate(d.begin(), d.end(), toss);
    felt(d);
    stringstream in(ask("Feeling lucky? List the positions to reroll with spaces (like 2 4 5), or 0 to stand: "));
    set<int> live;
    for (int p; in >> p;) if (p >= 1 && p <= 5) live.insert(p);
    if (!live.empty()) {
        for (int p : live) d[p - 1] = toss();
        felt(d);
        vector<int> again;
        for (int p : live)
            if (askInt("That " + to_string(d[p - 1]) + " in position " + to_string(p) + ": 1 to roll it again, 0 to hold? ") == 1)
                again.push_back(p);
        for (int p : again) d[p - 1] = toss();
        felt(d);
    }
    for (auto &b : BETS) if (!g.card.count(b.first)) cout << "[" << b.first << "] " << b.second << "  ";
    cout << "[17] Yahtzee Bonus  [19] Skip" << endl;
    int won = 0;
    while (true) {
        int bet = askInt("Place your bet! Type a box code: ");
        if (bet == 19) break;
        if (bet == 17 && g.card.count(16) && g.card[16] == 50 && payout(16, d)) { won = 100; break; }
        if (!BETS.count(bet)) cout << "The house doesn't take that bet, pal." << endl;
        else if (g.card.count(bet)) cout << "You already cashed that one in." << endl;
        else { won = g.card[bet] = payout(bet, d); break; }
    }
    g.chips += won;
    cout << "The house pays $" << won << ". " << g.name << "'s stack is now $" << g.chips << "." << endl;
}

int main() {
    cout << "$$$ Welcome to the Golden Die Casino, where every point is a dollar $$$" << endl;
    int n;
    do n = askInt("How many players at the table (1-4)? "); while (n < 1 || n > 4);
    vector<Guest> guests(n);
    for (int i = 0; i < n; i++) guests[i].name = ask("Type a name for seat " + to_string(i + 1) + ": ");
    for (int round = 1; round <= 13; round++)
        for (Guest &g : guests) {
            cout << "\nHand " << round << ". New shooter: " << g.name << "!" << endl;
            turn(g);
        }
    cout << "\nThe table is closed. Off to the cashier!" << endl;
    int best = 0;
    for (Guest &g : guests) {
        int upper = 0;
        for (auto &box : g.card) if (box.first <= 6) upper += box.second;
        if (upper >= 63) { g.chips += 35; cout << "Upper bonus of $35 for " << g.name << endl; }
        cout << g.name << " leaves with a final total of $" << g.chips << endl;
        best = max(best, g.chips);
    }
    for (Guest &g : guests) if (g.chips == best) cout << "Winner winner, chicken dinner: " << g.name << "!" << endl;
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
