// Sample Student Sketchpad, COMP 1020 A01. War with drawn cards.
#include <algorithm>
#include <deque>
#include <random>
#include <vector>
#include "Card.h"
using namespace std;

vector<Card> table;

Card lay(deque<Card> &hand) {
    table.push_back(hand.front());
    hand.pop_front();
    return table.back();
}

int main() {
    default_random_engine rng(random_device{}());
    vector<Card> deck;
    for (string suit : {"♠", "♥", "♦", "♣"})
        for (int v = 2; v <= 14; v++) deck.push_back({v, suit});
    shuffle(deck.begin(), deck.end(), rng);
    deque<Card> west(deck.begin(), deck.begin() + 26), east(deck.begin() + 26, deck.end());

    cout << "\\    /\\    /  /\\   |~~\\\n \\  /  \\  /  /--\\  |__/\n  \\/    \\/  /    \\ |  \\\n";
    string key;
    while (!west.empty() && !east.empty()) {
        cout << "\n>> 1 + Enter flips, anything else leaves: ";
        if (!(cin >> key) || key != "1") break;
        table.clear();
        Card w = lay(west), e = lay(east);
        drawPair(w, e);
        while (w.value == e.value && !west.empty() && !east.empty()) {
            // both lay as many as the shorter hand can spare
            int down = min<int>(3, min(west.size(), east.size()) - 1);
            cout << "o==[]:::::> WAR <:::::[]==o\n";
            for (int i = 0; i < down; i++) {
                lay(west);
                lay(east);
                cout << "  [####]       [####]\n";
            }
            w = lay(west);
            e = lay(east);
            drawPair(w, e);
        }
        if (w.value == e.value && west.empty() && east.empty()) break;
        bool westTakes = w.value == e.value ? east.empty() : w.value > e.value;
        shuffle(table.begin(), table.end(), rng);
        for (Card c : table) (westTakes ? west : east).push_back(c);
        cout << (westTakes ? "<<<<< West takes them\n" : "East takes them >>>>>\n");
        cout << "West [" << west.size() << " cards]   East [" << east.size() << " cards]\n";
    }
    if (west.empty() && east.empty()) cout << "It's a draw!\n";
    else if (east.empty()) cout << "\\(^o^)/ West is the champion!\n";
    else if (west.empty()) cout << "\\(^o^)/ East is the champion!\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << "\n";
}
