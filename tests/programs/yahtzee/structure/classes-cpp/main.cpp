// CS 102 Project 3: Yahtzee for 1 to 4 players
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <sstream>
#include <string>
#include "ScoreCard.h"
using namespace std;

struct Die {
    int face;
    bool loose;  // true if it was picked for the reroll
};

int askInt(string prompt) {
    string line;
    int n;
    while (true) {
        cout << prompt;
        getline(cin, line);
        stringstream ss(line);
        if (ss >> n) return n;
        cout << "That is not a number." << endl;
    }
}

void sortAndShow(vector<Die>& hand) {
    stable_sort(hand.begin(), hand.end(), [](Die a, Die b) { return a.face < b.face; });
    cout << "Position:  1  2  3  4  5\nValue:   ";
    for (Die d : hand) cout << "  " << d.face;
    cout << endl;
}

vector<int> rollPhase() {
    vector<Die> hand;
    for (int i = 0; i < 5; i++) hand.push_back({rand() % 6 + 1, false});
    sortAndShow(hand);

    cout << "Enter the positions to re-roll separated by spaces (blank line keeps all): ";
    string line;
    getline(cin, line);
    stringstream ss(line);
    int p;
    bool any = false;
    while (ss >> p) {
        if (p < 1 || p > 5) continue;
        hand[p - 1].loose = true;
        any = true;
    }
    if (any) {
        for (Die& d : hand)
            if (d.loose) d.face = rand() % 6 + 1;
        sortAndShow(hand);
        bool changed = false;
        for (int i = 0; i < 5; i++) {
            if (hand[i].loose && askInt("Position " + to_string(i + 1) + " shows a " +
                    to_string(hand[i].face) + ". Re-roll it (1) or keep it (0)? ") == 1) {
                hand[i].face = rand() % 6 + 1;
                changed = true;
            }
        }
        if (changed) sortAndShow(hand);
    }
    vector<int> faces;
    for (Die d : hand) faces.push_back(d.face);
    return faces;
}

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    cout << "=== Y A H T Z E E ===\n";
    int n = 0;
    while (n < 1 || n > 4) n = askInt("How many players (1-4)? ");
    vector<ScoreCard> cards(n);
    cards[0].print();

    for (int round = 1; round <= 13; round++) {
        for (int p = 0; p < n; p++) {
            cout << "\nRound " << round << "/13 - Player " << p + 1 << endl;
            vector<int> dice = rollPhase();
            while (true) {
                int code = askInt("Category (1-6, 10-16, or 19 to skip): ");
                if (code == 19) {
                    cout << "Skipped." << endl;
                    break;
                }
                if (!ScoreCard::isBox(code)) cout << "No such category." << endl;
                else if (cards[p].isFilled(code)) cout << "Already taken." << endl;
                else {
                    cards[p].fill(code, dice);
                    break;
                }
            }
            cout << "Card of Player " << p + 1 << endl;
            cards[p].print();
        }
    }

    cout << "\nFINAL STANDINGS\n";
    int best = 0;
    for (int p = 0; p < n; p++) best = max(best, cards[p].total());
    for (int p = 0; p < n; p++) {
        cout << "Player " << p + 1 << " ..... " << cards[p].total();
        if (cards[p].total() == best) cout << "  <-- WINNER";
        cout << endl;
    }
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
