// Name: Pippa Mossgrove | Date: 12 Oct | Class: COMP 120, section D
// Description: one racing snail for Fifty
#pragma once
#include <iostream>
#include <iomanip>
#include <string>

class Snail {
public:
    std::string name;
    int cm = 0;
    Snail(std::string n) : name(n) {}
    void operator+=(int more) { cm += more; }
    void salted() { cm = 0; }
    void lane() const {
        int slime = cm > 50 ? 25 : cm / 2;
        std::cout << std::left << std::setw(10) << name << "|" << std::string(slime, '_') << "@y"
                  << std::string(25 - slime, ' ') << "|lettuce  " << cm << "/50 cm\n";
    }
};
