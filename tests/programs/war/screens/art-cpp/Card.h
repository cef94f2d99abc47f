// Sample Student Sketchpad - card drawing
#pragma once
#include <iomanip>
#include <iostream>
#include <string>

struct Card {
    int value;
    std::string suit;
    std::string face() const {
        return value <= 10 ? std::to_string(value) : std::string(1, "JQKA"[value - 11]);
    }
};

inline void drawPair(const Card &a, const Card &b) {
    using namespace std;
    cout << "   WEST         EAST\n┌───────┐    ┌───────┐\n";
    cout << left << "│ " << setw(2) << a.face() << "    │    │ " << setw(2) << b.face() << "    │\n";
    cout << "│   " << a.suit << "   │ vs │   " << b.suit << "   │\n";
    cout << right << "│    " << setw(2) << a.face() << " │    │    " << setw(2) << b.face() << " │\n";
    cout << "└───────┘    └───────┘\n";
}
