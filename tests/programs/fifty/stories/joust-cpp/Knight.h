// Name: Perpetua Thistlewaite
// Date: October 12, 2025
// Class: CSC 150, Section 03
// Description: The Knight class for my game of Fifty.
#ifndef KNIGHT_H
#define KNIGHT_H
#include <string>

struct Yielded { int who; };

class Knight {
public:
    explicit Knight(std::string colour) : colour(colour) {}
    std::string title() const { return "the " + colour + " Knight"; }
    int points() const { return honour; }
    void operator+=(int more) { honour += more; }
    void unhorse() { honour = 0; falls++; }
    int falls = 0;

private:
    std::string colour;
    int honour = 0;
};
#endif
