#pragma once
#include <map>
#include <string>

// every player is a horse and every point is a yard
class Horse {
public:
    std::string name;
    std::map<int, int> card;
    int yards = 0;
    bool has(int code) const { return card.count(code) > 0; }
};
