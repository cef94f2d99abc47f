// Name: Dashiell Okonvale
// Date: 11/02/2025
// Class: CSCI 135, Section 01
// Description: Player class for the Fifty dice game
#pragma once
#include <string>

class Player {
public:
    Player(std::string n) { name = n; score = 0; }
    std::string getName() { return name; }
    int getScore() { return score; }
    void addPoints(int points) { score += points; }
    void resetScore() { score = 0; }

private:
    std::string name;
    int score;
};
