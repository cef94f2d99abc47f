// War with drawn cards. Each player presses a key for their own card.
#include <algorithm>
#include <deque>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

deque<int> hands[2];
const string NAMES[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

int turnOver(int p, vector<int> &pot) {
    int card = hands[p].front();
    hands[p].pop_front();
    pot.push_back(card);
    cout << "Player " << (p ? "B" : "A") << "\n+-------+\n|" << left << setw(7) << NAMES[card / 4] << "|\n|   "
         << "SHDC"[card % 4] << "   |\n|" << right << setw(7) << NAMES[card / 4] << "|\n+-------+\n";
    return card / 4;
}

bool asks(int p) {
    string key;
    cout << "Player " << (p ? "B" : "A") << ", press 1 to turn your card (any other key quits): ";
    return cin >> key && key == "1";
}

void play() {
    vector<int> deck(52);
    for (int i = 0; i < 52; i++) deck[i] = i;
    mt19937 engine(random_device{}());
    shuffle(deck.begin(), deck.end(), engine);
    for (int i = 0; i < 52; i++) hands[i % 2].push_front(deck[i]);
    while (!hands[0].empty() && !hands[1].empty()) {
        vector<int> pot;
        int up[2];
        for (int p = 0; p < 2; p++) {
            if (!asks(p)) return;
            up[p] = turnOver(p, pot);
        }
        while (up[0] == up[1]) {
            cout << "*** WAR ***\n";
            if (hands[0].size() < 4 || hands[1].size() < 4) {
                if (hands[0].size() == hands[1].size()) cout << "The game is a draw.\n";
                else cout << "Winner by forfeit: Player " << (hands[0].size() > hands[1].size() ? "A" : "B") << "\n";
                return;
            }
            for (int p = 0; p < 2; p++) {
                for (int i = 0; i < 3; i++) { pot.push_back(hands[p].front()); hands[p].pop_front(); }
                up[p] = turnOver(p, pot);
            }
        }
        int w = up[0] > up[1] ? 0 : 1;
        shuffle(pot.begin(), pot.end(), engine);
        hands[w].insert(hands[w].end(), pot.begin(), pot.end());
        cout << "Player " << (w ? "B" : "A") << " wins and has " << hands[w].size() << " cards; Player "
             << (w ? "A" : "B") << " is down to " << hands[1 - w].size() << ".\n";
    }
    cout << "And the winner is...\nPlayer " << (hands[0].empty() ? "B" : "A") << "\n";
}

int main() {
    play();
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
