// main.cpp - Jamie Fictional, CS 135
// The card game War with a separate pile for won cards.
#include <ctime>
#include <iostream>
#include "Player.h"
using namespace std;

default_random_engine engine(time(nullptr));

// Returns false if the game is a draw
bool battle(Player &a, Player &b) {
    vector<Card> table;
    Player *taker = nullptr;
    while (taker == nullptr) {
        Card first = a.draw(engine), second = b.draw(engine);
        table.push_back(first);
        table.push_back(second);
        cout << a.name << " flips the " << first.text() << ", and " << b.name
             << " answers with the " << second.text() << ".\n";
        if (first.value != second.value) {
            taker = first.value > second.value ? &a : &b;
        } else if (a.total() < 4 || b.total() < 4) {
            if (a.total() == b.total()) return false;
            Player &out = a.total() < b.total() ? a : b;
            taker = (&out == &a) ? &b : &a;
            cout << "It's war, but " << out.name << " can't afford it and surrenders everything.\n";
            table.insert(table.end(), out.hand.begin(), out.hand.end());
            table.insert(table.end(), out.won.begin(), out.won.end());
            out.hand.clear();
            out.won.clear();
        } else {
            cout << "I... DE... CLARE... WAR!\n";
            for (int down = 0; down < 3; down++) {
                table.push_back(a.draw(engine));
                table.push_back(b.draw(engine));
            }
        }
    }
    cout << "This battle goes to " << taker->name << "!\n";
    taker->won.insert(taker->won.end(), table.begin(), table.end());
    return true;
}

int main() {
    Player a, b;
    cout << "Welcome, generals! Capture all 52 cards to win the war.\n";
    cout << "First general, type your name: ";
    getline(cin, a.name);
    cout << "Second general, type your name: ";
    getline(cin, b.name);

    vector<Card> deck;
    for (string suit : {"Spades", "Hearts", "Clubs", "Diamonds"})
        for (int value = 2; value <= 14; value++) deck.push_back({value, suit});
    shuffle(deck.begin(), deck.end(), engine);
    a.hand.assign(deck.begin(), deck.begin() + 26);
    b.hand.assign(deck.begin() + 26, deck.end());

    for (int round = 1; a.total() > 0 && b.total() > 0; round++) {
        string reply;
        cout << "\nReady for battle #" << round << "? Enter 1 to fight or anything else to go home: ";
        cin >> reply;
        if (reply != "1") {
            cout << "A ceasefire has been called. Thanks for playing!\n";
            break;
        }
        if (!battle(a, b)) {
            cout << "Neither army can fight this war. The game is a draw.\n";
            break;
        }
        for (Player *p : {&a, &b})
            cout << "  " << p->name << ": " << p->total() << " cards (" << p->hand.size()
                 << " in hand, " << p->won.size() << " in the won pile)\n";
    }
    if (a.total() == 0 && b.total() == 52) cout << a.name << " has been defeated. " << b.name << " wins the game!\n";
    if (b.total() == 0 && a.total() == 52) cout << b.name << " has been defeated. " << a.name << " wins the game!\n";
    for (int row = 0; row < 10; row++) cout << string(20, '*') << '\n';
}
