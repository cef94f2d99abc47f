// Player.cpp - Jamie Fictional, CS 135
#include "Player.h"
#include <iostream>

// Takes the top card. The won pile is picked up when the hand is empty.
Card Player::draw(std::default_random_engine &engine) {
    if (hand.empty()) {
        std::cout << "(" << name << " shuffles the won pile and picks it up.)\n";
        hand.swap(won);
        std::shuffle(hand.begin(), hand.end(), engine);
    }
    Card card = hand.back();
    hand.pop_back();
    return card;
}
