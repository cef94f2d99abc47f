// Name: Imaginary Learner
// Date: 2026-10-02
// Class: COMP 1400, Section A
// Description: Two people play the dice game Fifty, as often as they like.
#include <iostream>
#include "Die.h"

struct Player {
  std::string name;
  int points;
};

std::string ask(const std::string &question) {
  std::string reply;
  std::cout << question << "\n> ";
  if (!std::getline(std::cin, reply)) return "quit";
  return reply;
}

void play(Player first, Player second, std::mt19937 &engine) {
  Player *roller = &first, *waiting = &second;
  Die red, white;

  for (;;) {
    std::string command = ask("\nThe dice are yours, " + roller->name + ". Type \"roll\" or \"quit\".");
    if (command == "quit") {
      std::cout << "Victory goes to " << waiting->name << ", since " << roller->name << " has left the table.\n";
      return;
    }
    if (command != "roll") continue;

    red.roll(engine);
    white.roll(engine);
    std::cout << "They tumble across the table and land on a " << red.word() << " and a " << white.word() << ".\n";

    // Points are only for doubles
    if (red.value == white.value) {
      if (red.value == 3) roller->points = 0;
      else roller->points += red.value == 6 ? 25 : 5;
    }

    if (roller->points >= 50) {
      std::cout << "Congratulations, " << roller->name << "! You beat " << waiting->name << " with a final score of " << roller->points << ".\n";
      return;
    }
    // Report, then pass the dice on
    std::cout << roller->name << " now has " << roller->points << " points, while " << waiting->name << " has " << waiting->points << ".\n";
    std::swap(roller, waiting);
  }
}

int main() {
  std::random_device device;
  std::mt19937 engine(device());

  std::cout << "Good evening, and welcome to Fifty! You will take turns throwing two dice.\n"
               "A pair of sixes earns twenty-five, a pair of threes costs you everything, and\n"
               "any other pair earns five. The first to fifty wins, and whoever quits loses.\n\n";
  Player first{ask("Please type the first player's name."), 0};
  Player second{ask("And now type the name of their opponent."), 0};

  do {
    play(first, second, engine);
  } while (ask("Care for a rematch? Type yes or no.") == "yes");

  for (int row = 0; row < 10; ++row) std::cout << std::string(20, '*') << "\n\n";
}
