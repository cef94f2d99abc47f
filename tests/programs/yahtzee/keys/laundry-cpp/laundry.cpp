// Laundry Room Yahtzee. I wrote this waiting for the dryer in my dorm.
// Dice are spelled out because I kept mixing them up with the positions.
#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string sock1, sock2, sock3, sock4, sock5;
string words[6] = {"one", "two", "three", "four", "five", "six"};
int spins = 0;

string tumble() { spins++; return words[rand() % 6]; }
int howMany(int face)
{
    string w = words[face - 1];
    return (sock1 == w) + (sock2 == w) + (sock3 == w) + (sock4 == w) + (sock5 == w);
}
int faceWith(int atLeast)
{
    for (int f = 1; f <= 6; f++) if (howMany(f) >= atLeast) return f;
    return 0;
}
void peek() { cout << "In the drum: " << sock1 << ", " << sock2 << ", " << sock3 << ", " << sock4 << " and " << sock5 << ".\n"; }
int getInt()
{
    int x;
    while (!(cin >> x)) { if (cin.eof()) exit(0); cin.clear(); cin.ignore(999, '\n'); cout << "Numbers only please: "; }
    return x;
}
bool stillDamp(string which)
{
    int a;
    do { cout << "Is the " << which << " die still damp? 1 = roll it again, 0 = keep it: "; a = getInt(); } while (a != 0 && a != 1);
    return a == 1;
}

class Roommate
{
public:
    string bunk;
    bool drawer[20] = {};
    bool hadYahtzee = false;
    int pts = 0;
    Roommate(string b) { bunk = b; }
    void doLoad()
    {
        bool r1 = false, r2 = false, r3 = false, r4 = false, r5 = false;
        sock1 = tumble(); sock2 = tumble(); sock3 = tumble(); sock4 = tumble(); sock5 = tumble();
        peek();
        int many;
        do { cout << "How many dice go back in for a reroll (0-5)? "; many = getInt(); } while (many < 0 || many > 5);
        for (int i = 1; i <= many; i++)
        {
            cout << "Position of a die to reroll (" << i << " of " << many << "): ";
            int p = getInt();
            if (p == 1 && !r1) r1 = true;
            else if (p == 2 && !r2) r2 = true;
            else if (p == 3 && !r3) r3 = true;
            else if (p == 4 && !r4) r4 = true;
            else if (p == 5 && !r5) r5 = true;
            else { cout << "Pick a different one, 1 to 5.\n"; i--; }
        }
        if (many > 0)
        {
            if (r1) sock1 = tumble();
            if (r2) sock2 = tumble();
            if (r3) sock3 = tumble();
            if (r4) sock4 = tumble();
            if (r5) sock5 = tumble();
            peek();
            if (r1 && stillDamp("first")) sock1 = tumble();
            if (r2 && stillDamp("second")) sock2 = tumble();
            if (r3 && stillDamp("third")) sock3 = tumble();
            if (r4 && stillDamp("fourth")) sock4 = tumble();
            if (r5 && stillDamp("fifth")) sock5 = tumble();
            peek();
        }
        int got = -1;
        while (got < 0)
        {
            cout << "Fold them into which drawer (category code)? ";
            int c = getInt(), worth = 0, kinds = 0;
            for (int f = 1; f <= 6; f++) if (howMany(f)) kinds++;
            if (c == 19) { cout << "Dumped on The Chair.\n"; got = 0; continue; }
            if (c == 17 || (c == 15 && hadYahtzee))
            {
                if (hadYahtzee && kinds == 1) got = 100; else cout << "No bonus for you.\n";
                continue;
            }
            if (c < 1 || c > 16 || (c > 6 && c < 10)) { cout << "That's the mini fridge.\n"; continue; }
            if (drawer[c]) { cout << "That drawer won't close as it is.\n"; continue; }
            if (c <= 6) worth = c * howMany(c);
            if (c == 10) worth = faceWith(3) ? faceWith(3) * howMany(faceWith(3)) : 0;
            if (c == 11) worth = faceWith(4) ? faceWith(4) * howMany(faceWith(4)) : 0;
            if (c == 12 && kinds == 2 && !faceWith(4)) worth = 25;
            if (c == 13) for (int f = 1; f <= 3; f++) if (howMany(f) && howMany(f + 1) && howMany(f + 2) && howMany(f + 3)) worth = 30;
            if (c == 14 && kinds == 5) worth = 40;
            if (c == 15 && kinds == 1) { worth = 50; hadYahtzee = true; }
            if (c == 16) for (int f = 1; f <= 6; f++) worth += f * howMany(f);
            if (worth == 0) { cout << "Those don't go in there. Try another, or 19 to skip.\n"; continue; }
            drawer[c] = true;
            got = worth;
        }
        pts += got;
        cout << "That load was worth " << got << ".\n";
    }
};

int main()
{
    srand(time(0));
    Roommate top("Top Bunk"), bottom("Bottom Bunk");
    cout << "o O o  LAUNDRY ROOM YAHTZEE  o O o\nDRAWERS: 1-6 ones to sixes / 10 three of a kind / 11 four of a kind / 12 full house\n"
         << "13 small straight / 14 large straight / 15 yahtzee / 16 chance / 17 bonus / 19 skip\n";
    for (int load = 0; load < 26; load++)
    {
        Roommate &r = load % 2 ? bottom : top;
        cout << "\n" << r.bunk << " puts in $1.75 (load " << load / 2 + 1 << ")\n";
        r.doLoad();
        cout << "   Top Bunk    " << setw(4) << top.pts << " " << string(top.pts / 10, 'o') << "\n";
        cout << "   Bottom Bunk " << setw(4) << bottom.pts << " " << string(bottom.pts / 10, 'o') << "\n";
    }
    cout << "\nBZZZZT. Final: Top Bunk " << top.pts << " - " << bottom.pts << " Bottom Bunk\n";
    if (top.pts == bottom.pts) cout << "A tie. Nobody cleans the lint trap.\n";
    else cout << (top.pts > bottom.pts ? top : bottom).bunk << " wins by " << abs(top.pts - bottom.pts) << " and "
              << (top.pts > bottom.pts ? bottom : top).bunk << " cleans the lint trap.\n";
    cout << "We tumbled " << spins << " dice, spent $45.50 and lost " << rand() % 4 + 2 << " socks.\n";
    for (int i = 0; i < 10; i++) cout << setfill('*') << setw(20) << "" << endl;
}
