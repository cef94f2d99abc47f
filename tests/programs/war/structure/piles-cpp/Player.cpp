#include "Player.h"
#include <algorithm>
#include <iostream>
#include <random>
extern std::default_random_engine engine;

std::string Card::text() const {
    const char *names[] = {"Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King","Ace"};
    return std::string(names[value - 2]) + " of " + suit;
}

Card Player::draw() {
    if (hand.empty()) {
        std::cout << "(" << name << " shuffles the won pile and picks it up)\n";
        hand = won;
        won.clear();
        std::shuffle(hand.begin(), hand.end(), engine);
    }
    Card top = hand.back();
    hand.pop_back();
    return top;
}
