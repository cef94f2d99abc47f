// Madeup Major, CSCI 135-02, Nov 4 2026. War with a draw pile and a won pile.
#include <windows.h>
#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Card { int rank; char suit; };
default_random_engine gen(chrono::system_clock::now().time_since_epoch().count());

struct Player
{
    string name;
    vector<Card> hand, won;
    int total() { return hand.size() + won.size(); }
    Card draw(vector<Card>& pot)
    {
        if (hand.empty())
        {
            hand.swap(won);
            shuffle(hand.begin(), hand.end(), gen);
            cout << "(" << name << " picks up the won pile)\n";
        }
        pot.push_back(hand.back());
        hand.pop_back();
        return pot.back();
    }
};

string label(Card c)
{
    return (c.rank <= 10 ? to_string(c.rank) : string(1, "JQKA"[c.rank - 11])) + c.suit;
}

int main()
{
    SetConsoleTitleA("WAR");
    Player a, b;
    string line;
    cout << "Enter a name for player one: "; getline(cin, a.name);
    cout << "Enter a name for player two: "; getline(cin, b.name);

    vector<Card> deck;
    for (char s : string("CDHS"))
        for (int r = 2; r <= 14; r++) deck.push_back({r, s});
    shuffle(deck.begin(), deck.end(), gen);
    a.hand.assign(deck.begin(), deck.begin() + 26);
    b.hand.assign(deck.begin() + 26, deck.end());
    cout << "Dealing...\n";
    Sleep(500);
    system("pause");

    bool over = false;
    for (int round = 1; !over && a.total() > 0 && b.total() > 0; round++)
    {
        cout << "\n== Round " << round << " ==  " << a.name << " (" << a.total() << " cards)  " << b.name << " (" << b.total() << " cards)\n";
        cout << "[1] Flip   [anything else] Quit : ";
        if (!getline(cin, line) || line != "1") break;

        vector<Card> pot;
        while (true)
        {
            Card x = a.draw(pot), y = b.draw(pot);
            cout << a.name << " [" << label(x) << "]  vs  [" << label(y) << "] " << b.name << endl;
            if (x.rank != y.rank)
            {
                Player& best = x.rank > y.rank ? a : b;
                best.won.insert(best.won.end(), pot.begin(), pot.end());
                cout << "Point to " << best.name << ", +" << pot.size() << " cards\n";
                break;
            }
            cout << "!!! W A R !!!\n";
            if (a.total() < 4 || b.total() < 4)
            {
                over = true;
                if (a.total() == b.total()) cout << "Neither side can fight. It's a draw.\n";
                else cout << (a.total() < b.total() ? a : b).name << " can't afford the war.\nCHAMPION: " << (a.total() < b.total() ? b : a).name << endl;
                break;
            }
            cout << "Press Enter to fight the war...";
            getline(cin, line);
            for (int i = 0; i < 3; i++) { a.draw(pot); b.draw(pot); }
            cout << "[##][##][##]      [##][##][##]\n";
        }
    }
    if (!over && (a.total() == 0 || b.total() == 0))
        cout << "CHAMPION: " << (a.total() > 0 ? a : b).name << endl;

    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
    system("pause");
}
