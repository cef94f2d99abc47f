// Studentin Vier, 07.03.2025, Informatik 1, Gruppe B
// Ein Beet merkt sich jeden Zuwachs, das Gewicht ist die Summe.
#pragma once
#include <numeric>
#include <string>
#include <vector>

class Beet {
    std::vector<int> zuwachs;
public:
    std::string besitzer;
    int wuerfe = 0, paschs = 0;
    explicit Beet(std::string name) : besitzer(name) {}
    void operator+=(int kilo) { zuwachs.push_back(kilo); }
    void hagel() { zuwachs.clear(); }
    int gewicht() const { return std::accumulate(zuwachs.begin(), zuwachs.end(), 0); }
};
