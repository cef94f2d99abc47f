/**
 * @author  Sample Student
 * @date    2026-10-05
 * Course:  CSE 142, Section AC
 * Description: Fifty, a two-player dice race, with colour and progress bars.
 */
#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>

struct Racer {
    std::string name;
    std::string colour;
    int score;
};

class Fifty {
public:
    void run() {
        std::cout << "\033[1mF I F T Y\033[0m\nRed and Blue take turns throwing two dice. Race to 50!\n"
                  << "  (6,6) +25    (3,3) back to zero    any other pair +5\nForfeit and you lose.\n";
        for (int round = 1;; ++round) {
            std::cout << "\n======== Round " << round << " ========\n";
            if (!turn(racers[0], racers[1]) || !turn(racers[1], racers[0])) return;
        }
    }

private:
    std::array<Racer, 2> racers{{{"Red", "\033[31m", 0}, {"Blue", "\033[34m", 0}}};
    std::mt19937 engine{std::random_device{}()};
    std::uniform_int_distribution<int> die{1, 6};

    // Plays one turn. Returns false once the game is over.
    bool turn(Racer& me, Racer& rival) {
        std::string command;
        do {
            std::cout << me.colour << me.name << "\033[0m [throw/forfeit] > ";
            if (!(std::cin >> command)) return false;
        } while (command != "throw" && command != "forfeit");

        if (command == "forfeit") {
            std::cout << "Victory goes to " << rival.name << " by forfeit.\n";
            return false;
        }

        const int left = die(engine);
        const int right = die(engine);
        std::cout << me.name << " throws (" << left << "," << right << ")\n";
        if (left == right) {
            if (left == 3) me.score = 0;
            else me.score += left == 6 ? 25 : 5;
        }
        drawBars();

        if (me.score < 50) return true;
        std::cout << "Congratulations " << me.name << ", you beat " << rival.name << " "
                  << me.score << " to " << rival.score << "!\n";
        return false;
    }

    // One # for every five points.
    void drawBars() const {
        for (const Racer& racer : racers) {
            const int filled = std::min(racer.score / 5, 10);
            std::cout << "  " << std::left << std::setw(5) << racer.name << "[" << std::string(filled, '#')
                      << std::string(10 - filled, '.') << "] " << racer.score << "/50 points\n";
        }
    }
};

int main() {
    Fifty().run();
    for (int row = 0; row < 10; ++row) std::cout << std::string(20, '*') << '\n';
}
