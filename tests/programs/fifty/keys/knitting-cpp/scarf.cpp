/*
 * Student Five - March 8 2025 - CSC 120, section 01
 * Fifty for my knitting circle. A scarf is a string and its length is the score.
 */
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <random>
#include <string>
using namespace std;

int main()
{
    random_device entropy;
    mt19937 wool(entropy());
    uniform_int_distribution<int> die(1, 6);
    map<string, string> scarf = {{"Mustard", ""}, {"Teal", ""}};
    map<pair<int, int>, int> pattern = {{{1,1},5}, {{2,2},5}, {{4,4},5}, {{5,5},5}, {{6,6},25}};
    queue<string> circle;
    circle.push("Mustard");
    circle.push("Teal");

    cout << "* * * * * KNIT FIFTY * * * * *\n"
            "Mustard and Teal take turns throwing two dice, Mustard first.\n"
            "Matching dice knit 5 rows, and a pair of sixes knits 25, but a pair of\n"
            "threes unravels your whole scarf. The first scarf of 50 rows wins.\n"
            "If you quit, you lose.\n";

    bool knitting = true;
    while (knitting)
    {
        string knitter = circle.front(), word;
        cout << "\nNeedles to " << knitter << ". Type KNIT to roll or STOP to quit: ";
        if (!(cin >> word)) return 0;
        transform(word.begin(), word.end(), word.begin(), ::toupper);

        if (word == "STOP")
        {
            cout << "Really leave it unfinished, dear? Type yes or no: ";
            cin >> word;
            if (word[0] == 'y' || word[0] == 'Y')
            {
                cout << knitter << " has gone to put the kettle on, which leaves "
                     << circle.back() << " as our winner.\n";
                knitting = false;
            }
            continue;
        }
        if (word != "KNIT") { cout << "That isn't in the pattern.\n"; continue; }

        int leftNeedle = die(wool);
        int rightNeedle = die(wool);
        cout << "The left die says " << leftNeedle << "...\n"
             << "...and the right die says " << rightNeedle << ".\n";

        // anything missing from the pattern comes back as 0 rows
        int rows = pattern[{leftNeedle, rightNeedle}];
        scarf[knitter].append(rows, rows == 25 ? 'X' : 'v');
        if (leftNeedle == 3 && rightNeedle == 3)
        {
            cout << "Oh no, a dropped stitch. Rip out all " << scarf[knitter].size() << " rows.\n";
            scarf[knitter].clear();
        }
        else if (rows) cout << "Clickety clack, " << rows << " new rows.\n";
        else cout << "Just untangling yarn.\n";

        for (auto &s : scarf)
            cout << "  =|" << s.second << "|=  " << s.second.size() << " rows for " << s.first << "\n";

        if (scarf[knitter].size() >= 50)
        {
            cout << "\nCast off! Poor " << circle.back() << " will have a cold neck this winter.\n"
                 << "Congratulations, " << knitter << ": your winning scarf measures "
                 << scarf[knitter].size() << " rows.\n";
            knitting = false;
        }
        circle.pop();
        circle.push(knitter);
    }

    cout << "And a little swatch to take home:\n";
    for (int row = 0; row < 10; row++) cout << string(20, '*') << endl;
}
