// Name: Dashiell Okonvale
// Date: 11/02/2025
// Class: CSCI 135, Section 01
// Description: Fifty, a two player dice game, with a main menu
#include <iostream>
#include <iomanip>
#include <random>
#include <string>
#include "Player.h"
using namespace std;

random_device device;
mt19937 engine(device());
uniform_int_distribution<int> die(1, 6);
const string WORDS[] = {"", "one", "two", "three", "four", "five", "six"};

void showRules() {
    cout << "Red and Blue take turns rolling two dice, and Red starts.\n"
         << "Double sixes earn 25 points, double threes erase your score,\n"
         << "and all other doubles earn 5. First to 50 wins. Quitting loses.\n";
}

// Plays one whole game
void playGame() {
    Player red("Red"), blue("Blue");
    Player *active = &red, *waiting = &blue;
    string command;

    cout << "Player 1 is Red and Player 2 is Blue.\n";
    while (true) {
        cout << "\n" << active->getName() << ", type \"roll\" or \"quit\": ";
        if (!getline(cin, command)) return;

        if (command == "quit") {
            cout << active->getName() << " forfeits, so " << waiting->getName() << " is the winner!\n";
            break;
        } else if (command == "roll") {
            int first = die(engine);
            int second = die(engine);

            if (first == second) {
                cout << active->getName() << " rolls a pair of " << WORDS[first] << (first == 6 ? "es" : "s") << "!\n";
                if (first == 6) active->addPoints(25);
                else if (first == 3) active->resetScore();
                else active->addPoints(5);
            } else {
                cout << active->getName() << " rolls a " << WORDS[first] << " and a " << WORDS[second] << ".\n";
            }

            cout << "SCOREBOARD\n";
            cout << "  Red ...." << setw(3) << red.getScore() << "\n";
            cout << "  Blue ..." << setw(3) << blue.getScore() << "\n";

            if (active->getScore() >= 50) {
                cout << "Congratulations " << active->getName() << "! You beat " << waiting->getName()
                     << " " << active->getScore() << " to " << waiting->getScore() << ".\n";
                break;
            }
            swap(active, waiting);
        } else {
            cout << "I don't know that command.\n";
        }
    }

    for (int row = 0; row < 10; row++) {
        cout << "     " << string(20, '*') << "\n";
    }
}

int main() {
    string choice;
    while (choice != "3") {
        cout << "\n=== FIFTY: MAIN MENU ===\n1. How to play\n2. Start a game\n3. Exit\nEnter your choice (1-3): ";
        if (!getline(cin, choice)) break;
        if (choice == "1") showRules();
        else if (choice == "2") playGame();
    }
    cout << "Goodbye.\n";
    return 0;
}
