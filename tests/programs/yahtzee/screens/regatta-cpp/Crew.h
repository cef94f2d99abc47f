// One boat and its score sheet. A point is a metre.
#pragma once
#include <map>
#include <string>

struct Crew {
    std::string colours;
    std::map<int, int> sheet;
    int extraYahtzees = 0;
    int rolls = 0;

    explicit Crew(std::string c) : colours(c) {}
    int upper() const {
        int sum = 0;
        for (auto &box : sheet) if (box.first <= 6) sum += box.second;
        return sum;
    }
    int metres() const {
        int sum = 100 * extraYahtzees + (upper() >= 63 ? 35 : 0);
        for (auto &box : sheet) sum += box.second;
        return sum;
    }
};
