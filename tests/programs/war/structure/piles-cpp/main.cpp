// Demo Student, CSCI 135, Project 2: War
#include <algorithm>
#include <ctime>
#include <iostream>
#include <random>
#include "Player.h"
using namespace std;
default_random_engine engine(time(0));

int main() {
    Player p1, p2;
    cout << "Enter the first player's name: ";
    cin >> p1.name;
    cout << "Enter the second player's name: ";
    cin >> p2.name;
    vector<Card> deck;
    for (string s : {"Clubs", "Diamonds", "Hearts", "Spades"})
        for (int v = 2; v <= 14; v++) deck.push_back({v, s});
    shuffle(deck.begin(), deck.end(), engine);
    p1.hand.assign(deck.begin(), deck.begin() + 26);
    p2.hand.assign(deck.begin() + 26, deck.end());

    int wars = 0;
    while (p1.total() > 0 && p2.total() > 0) {
        string key;
        cout << "\nEnter 1 to battle or anything else to retreat: ";
        cin >> key;
        if (key != "1") { cout << "Ceasefire declared.\n"; break; }
        vector<Card> table;
        Player *winner = nullptr;
        while (!winner) {
            Card c1 = p1.draw(), c2 = p2.draw();
            table.push_back(c1);
            table.push_back(c2);
            cout << p1.name << "'s " << c1.text() << " faces " << p2.name << "'s " << c2.text() << "\n";
            if (c1.value > c2.value) winner = &p1;
            else if (c2.value > c1.value) winner = &p2;
            else {
                wars++;
                cout << "I... DE... CLARE... WAR!\n";
                if (p1.total() == 0 && p2.total() == 0) { cout << "Nobody has cards, its a draw\n"; goto done; }
                if (p1.total() == 0) winner = &p2;
                else if (p2.total() == 0) winner = &p1;
                else {
                    // both put down the same amount, keeping one to flip
                    int down = min(3, min(p1.total(), p2.total()) - 1);
                    for (int i = 0; i < down; i++) { table.push_back(p1.draw()); table.push_back(p2.draw()); }
                    cout << "Both hide " << down << " card(s)\n";
                }
            }
        }
        winner->won.insert(winner->won.end(), table.begin(), table.end());
        cout << "The battle goes to " << winner->name << " (+" << table.size() << ")\n";
        for (Player *p : {&p1, &p2})
            cout << "  " << p->name << ": " << p->hand.size() << " in hand + " << p->won.size() << " won = " << p->total() << " cards\n";
    }
    if (p1.total() == 0) cout << p2.name << " has defeated " << p1.name << " and wins the game!\n";
    if (p2.total() == 0) cout << p1.name << " has defeated " << p2.name << " and wins the game!\n";
done:
    cout << "Wars fought: " << wars << "\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
