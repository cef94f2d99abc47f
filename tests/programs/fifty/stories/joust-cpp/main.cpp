// Name: Perpetua Thistlewaite
// Date: October 12, 2025
// Class: CSC 150, Section 03
// Description: Fifty as a royal joust. The herald spells his numbers out.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "Knight.h"
using namespace std;

// Scores are always multiples of five, so a short list is enough.
string spelled(int points) {
    const string words[] = {"zero", "five", "ten", "fifteen", "twenty", "twenty-five", "thirty", "thirty-five",
                            "forty", "forty-five", "fifty", "fifty-five", "sixty", "sixty-five", "seventy"};
    return words[points / 5];
}

bool ayeOrNay(const string& question) {
    string answer;
    while (true) {
        cout << question << " ";
        if (!getline(cin, answer)) exit(0);
        transform(answer.begin(), answer.end(), answer.begin(), ::tolower);
        if (answer == "aye") return true;
        if (answer == "nay") return false;
        cout << "Speak plainly, good sir." << endl;
    }
}

void tourney() {
    const string numeral[] = {"I", "II", "III", "IV", "V", "VI"};
    const string misses[] = {"The lance findeth naught but air.", "Thy steed pauseth to eat a daisy.",
                             "No one in the stands is impressed.", "A peasant yawneth. Twice."};
    Knight lists[] = {Knight("Crimson"), Knight("Azure")};
    int rider = 0;

    try {
        while (true) {
            Knight& knight = lists[rider];
            cout << "\nNow rideth " << knight.title() << "." << endl;
            if (!ayeOrNay("Wilt thou cast the dice? Type aye to roll, or nay to yield and quit:")) throw Yielded{rider};

            int first = rand() % 6, second = rand() % 6;
            cout << "The dice do show [" << numeral[first] << "] and [" << numeral[second] << "]." << endl;
            if (first != second) cout << misses[rand() % 4] << endl;
            else if (numeral[first] == "III") { knight.unhorse(); cout << "Unhorsed! All thy honour lieth in the mud." << endl; }
            else if (numeral[first] == "VI") { knight += 25; cout << "A blow for the ballads!" << endl; }
            else { knight += 5; cout << "A fair hit upon the shield!" << endl; }

            cout << "The herald crieth: " << lists[0].title() << " hath " << spelled(lists[0].points()) << " points, and "
                 << lists[1].title() << " hath " << spelled(lists[1].points()) << "." << endl;
            if (knight.points() >= 50) break;
            rider = 1 - rider;
        }
        cout << "\nHear ye, hear ye! Let it be known in all 7 shires that " << lists[1 - rider].title() << " fought bravely,\n"
             << "yet " << lists[rider].title() << " is champion, with " << lists[rider].points() << " points. Congratulations!\n"
             << "Times the champion was unhorsed: " << lists[rider].falls << ". Now, to the feast." << endl;
    } catch (const Yielded& coward) {
        int victor = 1 - coward.who;
        cout << "\nFie! A white flag from " << lists[coward.who].title() << "!\n"
             << "The crown declareth " << lists[victor].title() << " the victor." << endl;
    }
}

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    cout << "-=+=- YE TOURNEY OF FIFTY -=+=-\nPlayer 1 is the Crimson Knight. Player 2 is the Azure Knight." << endl;
    if (ayeOrNay("Wouldst thou hear the rules? Type aye (yes) or nay (no):"))
        cout << "Each in turn casteth two dice. A pair earneth 5 points and a pair of sixes 25,\n"
                "but a pair of threes taketh all thy points. The first to 50 winneth. Who yieldeth, loseth." << endl;
    do tourney();
    while (ayeOrNay("Play again? Type aye (yes) or nay (no):"));

    // One banner when the court goes home.
    for (int row = 0; row < 10; ++row) cout << string(20, '*') << endl;
}
