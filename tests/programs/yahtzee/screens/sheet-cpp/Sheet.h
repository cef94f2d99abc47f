// Sample Student - score sheet with the upper bonus and an automatic Yahtzee bonus
#pragma once
#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <string>
using Dice = std::array<int, 5>;
const std::map<int, std::string> BOXES = {{1, "Aces"}, {2, "Twos"}, {3, "Threes"}, {4, "Fours"}, {5, "Fives"},
    {6, "Sixes"}, {10, "3 of a Kind"}, {11, "4 of a Kind"}, {12, "Full House"}, {13, "Sm. Straight"},
    {14, "Lg. Straight"}, {15, "YAHTZEE"}, {16, "Chance"}};

inline int rate(const Dice& d, int box) {
    const std::set<int> faces(d.begin(), d.end());
    const int sum = std::accumulate(d.begin(), d.end(), 0);
    int alike = 0, run = 0;
    for (int f : faces) {
        alike = std::max<int>(alike, std::count(d.begin(), d.end(), f));
        int n = 0;
        while (faces.count(f + n)) ++n;
        run = std::max(run, n);
    }
    if (box <= 6) return box * std::count(d.begin(), d.end(), box);
    if (box <= 11) return alike >= box - 7 ? sum : 0;
    if (box == 12) return alike == 3 && faces.size() == 2 ? 25 : 0;
    if (box == 13) return run >= 4 ? 30 : 0;
    if (box == 14) return run == 5 ? 40 : 0;
    if (box == 15) return alike == 5 ? 50 : 0;
    return sum;
}

struct Sheet {
    std::string owner;
    std::map<int, int> filled;
    int extra = 0;
    int upperBonus() const {
        int upper = 0;
        for (auto [box, points] : filled) if (box <= 6) upper += points;
        return upper >= 63 ? 35 : 0;
    }
    int total() const {
        int sum = extra + upperBonus();
        for (auto [box, points] : filled) sum += points;
        return sum;
    }
};
