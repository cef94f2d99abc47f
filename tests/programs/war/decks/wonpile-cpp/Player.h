// Player.h - Jamie Fictional, CS 135
#pragma once
#include <algorithm>
#include <random>
#include <string>
#include <vector>

struct Card {
    int value;
    std::string suit;
    std::string text() const {
        const std::string faces[] = {"Jack", "Queen", "King", "Ace"};
        return (value > 10 ? faces[value - 11] : std::to_string(value)) + " of " + suit;
    }
};

class Player {
public:
    std::string name;
    std::vector<Card> hand, won;

    int total() const { return hand.size() + won.size(); }
    Card draw(std::default_random_engine &engine);
};
