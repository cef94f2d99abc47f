#pragma once
#include <algorithm>
#include <iostream>
#include <random>
#include <stack>
#include <string>
#include <vector>
using namespace std;

// a card is 0-51, card/4 is how good it is
class Team {
public:
    string name;
    stack<int> lineup;   // cards to play
    vector<int> dugout;  // cards we won
    int inningsWon = 0, streak = 0, bestStreak = 0;

    int roster() { return lineup.size() + dugout.size(); }

    int nextUp(mt19937 &g) {
        if (lineup.empty()) {
            cout << "   (" << name << " go back to the top of the order, won pile shuffled in)" << endl;
            shuffle(dugout.begin(), dugout.end(), g);
            for (int c : dugout) lineup.push(c);
            dugout.clear();
        }
        int c = lineup.top();
        lineup.pop();
        return c;
    }
};
