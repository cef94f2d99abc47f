// Name: Imaginary Learner
// Date: 2026-10-02
// Class: COMP 1400, Section A
// Description: A six-sided die for the game Fifty.
#pragma once
#include <random>
#include <string>

class Die {
public:
  void roll(std::mt19937 &engine) {
    std::uniform_int_distribution<int> faces(1, 6);
    value = faces(engine);
  }

  // The face as an English word
  std::string word() const {
    const char *words[] = {"one", "two", "three", "four", "five", "six"};
    return words[value - 1];
  }

  int value = 1;
};
