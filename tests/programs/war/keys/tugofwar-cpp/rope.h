// The whole deck is ONE vector (the rope). Everything left of the knot is Red's
// and everything right of it is Blue's. The top cards are the two ends.
#pragma once
#include <cstdlib>
#include <string>
#include <vector>

struct Rope {
    std::vector<int> cards;
    int knot = 26;
    Rope() {
        for (int i = 0; i < 52; i++) cards.insert(cards.begin() + rand() % (i + 1), i);
    }
    int red() { return knot; }
    int blue() { return (int)cards.size() - knot; }
    int fromRed() { int c = cards.front(); cards.erase(cards.begin()); knot--; return c; }
    int fromBlue() { int c = cards.back(); cards.pop_back(); return c; }
    void give(bool toRed, std::vector<int> mud) {
        while (!mud.empty()) {
            int i = rand() % mud.size();
            cards.insert(cards.begin() + knot, mud[i]);
            mud.erase(mud.begin() + i);
            if (toRed) knot++;
        }
    }
};

inline int muscle(int c) { return c / 4 + 2; }
inline std::string label(int c) {
    const char* suits[] = {"♣", "♦", "♥", "♠"};
    return std::string(1, "23456789TJQKA"[c / 4]) + suits[c % 4];
}
