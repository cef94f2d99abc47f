// Name: Pippa Mossgrove | Date: 12 Oct | Class: COMP 120, section D
// Description: Fifty as a snail race. One point is one centimetre.
#include <chrono>
#include <random>
#include <thread>
#include <vector>
#include "Snail.h"
using namespace std;

int main() {
    random_device noise;
    mt19937 garden(noise());
    uniform_int_distribution<int> die(1, 6);
    vector<string> excuses = {"stops to admire a pebble", "is having a nap", "thinks about moving, but no",
                              "waves one eye at the crowd"};
    cout << "THE GREAT GARDEN DERBY\nTwo snails take turns to roll two dice, and only move on doubles.\n"
            "Most doubles: 5 cm. Double six: 25 cm. Double three: SALT, back to the start.\n"
            "First to the lettuce at 50 cm wins. A snail who quits loses. Turbo goes first.\n";
    string word;
    do {
        vector<Snail> snails = {Snail("Turbo"), Snail("Gladys")};
        for (int go = 0;; go++) {
            Snail &me = snails[go % 2], &rival = snails[(go + 1) % 2];
            do {
                cout << "\nCome on, " << me.name << "! Type \"slither\" to roll or \"hide\" to quit > ";
                if (!(cin >> word)) return 0;
            } while (word != "slither" && word != "hide");
            if (word == "hide") {
                cout << me.name << " goes into the shell and won't come out.\n"
                     << "The lettuce and the victory belong to " << rival.name << ".\n";
                break;
            }
            cout << "\033[2J\033[H";
            for (char spin : string("|/-\\")) {  // little spinner
                cout << "\rshaking the flowerpot " << spin << flush;
                this_thread::sleep_for(chrono::milliseconds(40));
            }
            int first = die(garden), second = die(garden);
            cout << "\rOut of the flowerpot tumble (" << first << ") (" << second << ")\n" << me.name << " ";
            if (first != second) cout << excuses[garden() % excuses.size()];
            else if (first == 3) { me.salted(); cout << "hits the salt and is carried back to the start"; }
            else if (first == 6) { me += 25; cout << "hitches a lift on a hedgehog"; }
            else { me += 5; cout << "oozes forward"; }
            cout << ".\n\n";
            for (const Snail &each : snails) each.lane();
            if (me.cm >= 50) {
                cout << "\nCRUNCH. Well done " << me.name << ", winner of the Derby with " << me.cm << " cm!\n"
                     << "Poor " << rival.name << " was " << me.cm - rival.cm << " cm behind.\n";
                break;
            }
        }
        cout << "Another race? Type \"yes\" or \"no\" > ";
    } while (cin >> word && word == "yes");
    cout << "Night falls on the garden.\n";
    for (int row = 0; row < 10; ++row) cout << string(20, '*') << endl;
}
