#ifndef SCORECARD_H
#define SCORECARD_H
#include <map>
#include <vector>

// One player's score card. Uses the scoring from the boxed game (no jokers).
class ScoreCard {
public:
    static bool isBox(int code);
    static int value(int code, const std::vector<int>& dice);
    bool isFilled(int code) const { return boxes.count(code) > 0; }
    void fill(int code, const std::vector<int>& dice);
    int upperBonus() const;
    int total() const;
    void print() const;
private:
    std::map<int, int> boxes;
    int extraYahtzees = 0;
};
#endif
