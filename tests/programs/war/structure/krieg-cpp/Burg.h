// Eine Burg ist ein Spieler, ihr Heer sind seine Karten.
#pragma once
#include <deque>
#include <string>
#include <vector>

struct Karte {
    int wert;
    std::string farbe;
    std::string text() const;
};

class Burg {
public:
    explicit Burg(std::string n) : name(n) {}
    Karte entsende(std::vector<Karte>& feld);
    void zeigeBalken() const;
    int staerke() const { return (int)heer.size(); }
    std::string name;
    std::deque<Karte> heer;
};
