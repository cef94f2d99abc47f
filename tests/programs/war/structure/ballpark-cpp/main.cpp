// War Night at the Ballpark. I do the radio for our club team so I made it like that
#include <iomanip>
#include <numeric>
#include "Team.h"

random_device rd;
mt19937 gen(rd());
Team away, home;
int inning = 0, extras = 0;

string jersey(int c) {
    string r[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    return r[c / 4] + "cdhs"[c % 4];
}

bool playBall(string what) {
    string s;
    do {
        cout << "[1] " << what << "   [anything else] rain delay, quit" << endl << "> ";
        if (!getline(cin, s)) return false;
    } while (s == "");
    return s == "1";
}

void board() {
    cout << "+------------+--------+---------+-------+" << endl;
    cout << "| TEAM       | LINEUP | DUGOUT  | CARDS |" << endl;
    for (Team *t : {&away, &home})
        cout << "| " << left << setw(11) << t->name << "|" << right << setw(7) << t->lineup.size() << " |"
             << setw(8) << t->dugout.size() << " |" << setw(6) << t->roster() << " |" << endl;
    cout << "+------------+--------+---------+-------+" << endl;
}

void signOff(string result) {
    cout << endl << result << endl << endl << "POSTGAME SHOW" << endl;
    cout << "Innings played: " << inning << ", trips to extras: " << extras << endl;
    for (Team *t : {&away, &home})
        cout << t->name << " took " << t->inningsWon << " innings, longest streak " << t->bestStreak << ", batting "
             << fixed << setprecision(3) << (inning ? 1.0 * t->inningsWon / inning : 0.0) << endl;
    cout << "Drive home safe everybody." << endl;
    for (int i = 0; i < 10; i++) cout << "     " << string(20, '*') << endl << endl;
    exit(0);
}

int main() {
    away.name = "Otters";
    home.name = "Pickles";
    vector<int> deck(52);
    iota(deck.begin(), deck.end(), 0);
    shuffle(deck.begin(), deck.end(), gen);
    for (int i = 0; i < 52; i++) (i % 2 ? home : away).lineup.push(deck[i]);
    string calls[] = {"Going, going, GONE!", "A 6-4-3 double play!", "Strike 3, sit down!", "Off the wall!", "What a slide!"};

    cout << "Good evening folks, it's 72 degrees and a beautiful night for WAR." << endl;
    cout << "The Otters are in town to face your Pickles!" << endl;
    while (away.roster() > 0 && home.roster() > 0) {
        if (!playBall("next pitch")) signOff("And here comes the tarp. Game called, no decision.");
        inning++;
        cout << endl << "=== Inning " << inning << " ===" << endl;
        vector<int> bases;
        int a, h;
        while (true) {
            a = away.nextUp(gen);
            h = home.nextUp(gen);
            bases.push_back(a);
            bases.push_back(h);
            cout << "Otters send up " << jersey(a) << ", and the Pickles answer with " << jersey(h) << "." << endl;
            if (a / 4 != h / 4) break;
            extras++;
            cout << "All tied up, we're going to EXTRAS (war)!" << endl;
            if (away.roster() < 4 || home.roster() < 4) {
                board();
                if (away.roster() == home.roster()) signOff("Neither club can field enough cards. It ends in a draw!");
                Team &out = away.roster() < home.roster() ? away : home;
                Team &in = away.roster() < home.roster() ? home : away;
                signOff("The " + out.name + " can't field enough cards and forfeit. " + in.name + " win the ballgame!");
            }
            if (!playBall("load the bases")) signOff("Lightning in the area! Game called, no decision.");
            for (int b = 1; b <= 3; b++) {
                bases.push_back(away.nextUp(gen));
                bases.push_back(home.nextUp(gen));
            }
            cout << "Face down on first, second and third for both clubs..." << endl;
        }
        Team &w = a / 4 > h / 4 ? away : home;
        Team &l = a / 4 > h / 4 ? home : away;
        for (int c : bases) w.dugout.push_back(c);
        w.inningsWon++;
        w.bestStreak = max(w.bestStreak, ++w.streak);
        l.streak = 0;
        cout << calls[gen() % 5] << " " << w.name << " bring " << bases.size() << " home." << endl;
        board();
    }
    signOff("That's the ballgame! The " + (away.roster() ? away.name : home.name) + " win the pennant!");
}
