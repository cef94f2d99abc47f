// Sample Student -- WAR: Deluxe Edition (card art, won piles, stats)
#include <algorithm>
#include <chrono>
#include <deque>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using std::cout;

struct Card {
    int rank, suit;
    std::string label() const { return rank <= 10 ? std::to_string(rank) : std::string(1, "JQKA"[rank - 11]); }
    const char* pip() const { static const char* p[] = {"♠", "♥", "♦", "♣"}; return p[suit]; }
};
std::default_random_engine rng(std::chrono::system_clock::now().time_since_epoch().count());

struct General {
    std::string name;
    std::deque<Card> hand, won;
    size_t size() const { return hand.size() + won.size(); }
    Card draw(std::vector<Card>& pot) {
        if (hand.empty()) {
            hand.swap(won);
            std::shuffle(hand.begin(), hand.end(), rng);
            cout << "(" << name << " shuffles the won pile and picks it up)\n";
        }
        pot.push_back(hand.front());
        hand.pop_front();
        return pot.back();
    }
};

void render(const General& w, Card a, const General& e, Card b) {
    cout << std::left << std::setw(13) << w.name << e.name << "\n┌─────┐      ┌─────┐\n"
         << "│" << std::setw(5) << a.label() << "│      │" << std::setw(5) << b.label() << "│\n"
         << "│  " << a.pip() << "  │  vs  │  " << b.pip() << "  │\n" << std::right
         << "│" << std::setw(5) << a.label() << "│      │" << std::setw(5) << b.label() << "│\n"
         << "└─────┘      └─────┘\n";
}

int main() {
    General west{"West"}, east{"East"};
    std::vector<Card> deck;
    for (int r = 2; r <= 14; ++r) for (int s = 0; s < 4; ++s) deck.push_back({r, s});
    std::shuffle(deck.begin(), deck.end(), rng);
    west.hand.assign(deck.begin(), deck.begin() + 26);
    east.hand.assign(deck.begin() + 26, deck.end());
    std::string line;
    int battles = 0, wars = 0;
    cout << "*** WAR: Deluxe Edition ***\nPress Enter to deal...";
    std::getline(std::cin, line);

    while (west.size() && east.size()) {
        cout << "\n[1] Next battle   [any other key] Retreat\n>> ";
        if (!std::getline(std::cin, line) || line != "1") break;
        ++battles;
        std::vector<Card> pot;
        General* victor = nullptr;
        while (!victor) {
            Card a = west.draw(pot), b = east.draw(pot);
            render(west, a, east, b);
            if (a.rank != b.rank) { victor = a.rank > b.rank ? &west : &east; break; }
            ++wars;
            cout << "~~~ W A R ~~~\n";
            if (west.size() < 4 || east.size() < 4) {
                if (west.size() == east.size()) break;
                victor = west.size() > east.size() ? &west : &east;
                General& beaten = victor == &west ? east : west;
                cout << beaten.name << " lacks the cards to fight and surrenders them all.\n";
                while (beaten.size()) beaten.draw(pot);
                break;
            }
            for (int i = 0; i < 3; ++i) { west.draw(pot); east.draw(pot); }
            cout << "▒▒ ▒▒ ▒▒     ▒▒ ▒▒ ▒▒\n";
        }
        if (!victor) { cout << "Both armies are spent. The game is a draw.\n"; break; }
        victor->won.insert(victor->won.end(), pot.begin(), pot.end());
        cout << victor->name << " captures the pot (+" << pot.size() << ")\n";
        for (General* g : {&west, &east})
            cout << g->name << ": " << g->size() << " cards (" << g->hand.size() << " in hand, " << g->won.size() << " in won pile)\n";
        if (victor->size() == 52) cout << "\n" << victor->name << " WINS THE GAME!\n";
    }
    cout << "Battles fought: " << battles << ", wars: " << wars << "\n";
    for (int i = 0; i < 10; ++i) cout << "    " << std::string(20, '*') << "\n";
}
