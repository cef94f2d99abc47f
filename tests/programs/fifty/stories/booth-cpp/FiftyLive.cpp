// Author:  Sample Student McMicrophone
// Date:    September 30, 2025
// Course:  CSCI 135, Section 2
// Purpose: Plays the dice game Fifty as a live sports broadcast.
#include <iostream>
#include <random>
#include <string>
using namespace std;

struct Athlete {
    string name;
    int score = 0;
};

const string MISSES[] = {"Just wide!", "Off the post, the crowd groans!",
                         "The coach will not like that one.", "Good form, no reward."};

// Updates the score and calls the play
void callThePlay(Athlete &roller, int first, int second, int play) {
    if (first != second) {
        cout << "BOB: " << MISSES[play % 4] << endl;
        return;
    }
    switch (first) {
        case 6:
            roller.score += 25;
            cout << "BOB: BOXCARS! Do you believe in miracles? That's worth 25!" << endl;
            break;
        case 3:
            roller.score = 0;
            cout << "BOB: Oh, disaster! Back to square one!" << endl;
            break;
        default:
            roller.score += 5;
            cout << "BOB: A tidy double, and 5 go on the board." << endl;
    }
}

int main() {
    random_device device;
    mt19937 engine(device());
    uniform_int_distribution<int> die(1, 6);
    Athlete home, away;
    string answer;

    cout << "Good evening sports fans, and welcome to MONDAY NIGHT FIFTY!" << endl;
    cout << "Type the home player's name: ";
    getline(cin, home.name);
    cout << "Type the visiting player's name: ";
    getline(cin, away.name);
    cout << "New to the sport? Type yes to hear the rules or no to skip them: ";
    getline(cin, answer);
    if (answer == "yes" || answer == "y")
        cout << "Players alternate rolling two dice. Double 6 earns 25, double 3 resets you to 0,\n"
             << "other doubles earn 5. First to 50 wins, and a forfeit is a loss." << endl;

    // the match itself
    Athlete *up = &home, *waiting = &away;
    int play = 0;
    while (true) {
        cout << "\n" << up->name << " steps up while " << waiting->name << " looks on.\nType roll or forfeit: ";
        if (!getline(cin, answer) || answer == "forfeit") {
            cout << "The towel is in! " << waiting->name << " takes the title as " << up->name << " heads for the showers." << endl;
            break;
        }
        if (answer != "roll") {
            cout << "Flag on the play! Try that again." << endl;
            continue;
        }

        int first = die(engine);
        int second = die(engine);
        cout << "JIM: Here's the throw... it's a " << first << "... followed by a " << second << "!" << endl;
        callThePlay(*up, first, second, play++);
        cout << "[SCOREBOARD] " << home.name << " " << home.score << " - " << away.score << " " << away.name << endl;

        if (up->score >= 50) {
            cout << "IT'S ALL OVER! Congratulations to " << up->name << ", who beats " << waiting->name
                 << " " << up->score << " to " << waiting->score << "!" << endl;
            break;
        }
        swap(up, waiting);
    }

    // confetti
    for (int row = 0; row < 10; row++)
        cout << string(20, '*') << endl;
}
