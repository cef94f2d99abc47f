// Demo Student, CSCI 135
#pragma once
#include <string>
#include <vector>
struct Card { int value; std::string suit; std::string text() const; };
class Player {
public:
    std::string name;
    std::vector<Card> hand, won;
    int total() { return hand.size() + won.size(); }
    Card draw();
};
