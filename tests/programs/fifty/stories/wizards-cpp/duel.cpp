// Isolde Marrowgate | 21 November | CS 135 section 7
// Fifty as a wizard duel. Every kind of roll is a Spell subclass,
// since we just did inheritance.
#include <iostream>
#include <memory>
#include <queue>
#include <random>
#include <string>
using namespace std;

struct Wizard { string title; int mana; };

struct Spell {
    virtual ~Spell() {}
    virtual void cast(Wizard &) { cout << "The spell fizzles. It smells faintly of toast.\n"; }
};
struct Spark : Spell {
    void cast(Wizard &w) override { w.mana += 5; cout << "Twin runes! Five motes drift into thy staff.\n"; }
};
struct Comet : Spell {
    void cast(Wizard &w) override { w.mana += 25; cout << "A COMET! Five-and-twenty motes are thine!\n"; }
};
struct Curse : Spell {
    void cast(Wizard &w) override { w.mana = 0; cout << "The Toad Curse! Thou losest all.\n"; }
};

unique_ptr<Spell> lookUp(int sun, int moon) {
    if (sun != moon) return make_unique<Spell>();
    if (sun == 6) return make_unique<Comet>();
    if (sun == 3) return make_unique<Curse>();
    return make_unique<Spark>();
}

// keeps asking until one of the two letters comes
bool choose(const string &question, char yes, char no) {
    string reply;
    while (cout << question, getline(cin, reply)) {
        if (!reply.empty() && tolower(reply[0]) == yes) return true;
        if (!reply.empty() && tolower(reply[0]) == no) return false;
        cout << "That is no word of power.\n";
    }
    return false;
}

int main() {
    random_device entropy;
    mt19937 fate(entropy());
    uniform_int_distribution<int> bone(1, 6);
    const string rune[] = {"", "I", "II", "III", "IV", "V", "VI"};
    const string omen[] = {"A raven coughs.", "Seven candles gutter.", "The moon looks away.", "Somewhere, two owls argue."};

    cout << "-=[ THE DUEL OF FIFTY MOTES ]=-\n";
    if (choose("Wouldst thou read the rules? (y/n) ", 'y', 'n'))
        cout << "Ember, then Frost, cast two dice by turns. Only doubles gather mana.\n"
                "Double VI gives 25, double III drains thee to 0, any other double gives 5.\n"
                "The first to 50 mana wins. Who flees, loses.\n";
    do {
        Wizard ember{"Ember the Red", 0}, frost{"Frost the Blue", 0};
        queue<Wizard *> order;
        order.push(&ember); order.push(&frost);
        while (true) {
            Wizard *caster = order.front(); order.pop();
            cout << "\n" << omen[fate() % 4] << "\n";
            if (!choose(caster->title + ", wilt thou [c]ast the dice or [f]lee the duel? ", 'c', 'f')) {
                cout << caster->title << " escapes on a goat. Victory belongs to " << order.front()->title << ".\n";
                break;
            }
            int sun = bone(fate), moon = bone(fate);
            cout << "The sun die shows <" << rune[sun] << "> and the moon die shows <" << rune[moon] << ">\n";
            lookUp(sun, moon)->cast(*caster);
            for (Wizard *w : {&ember, &frost})
                cout << "   " << string(w->mana / 5, '*') << (w->mana ? " " : "") << w->mana << "/50 mana held by " << w->title << "\n";
            if (caster->mana >= 50) {
                cout << "\nLong shall the bards sing of how " << order.front()->title << " was turned into a newt.\n"
                     << "All hail " << caster->title << ", victorious with " << caster->mana << " mana!\n";
                break;
            }
            order.push(caster);
        }
    } while (choose("Another duel? (y/n) ", 'y', 'n'));

    for (int row = 0; row < 10; ++row) cout << string(20, '*') << endl;
}
