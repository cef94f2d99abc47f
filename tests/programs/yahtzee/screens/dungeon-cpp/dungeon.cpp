// The Thirteen Chambers: Yahtzee as a dungeon crawl. Boxes are spells, points are XP.
// A later Yahtzee gives its 100 by itself, on top of the spell (no jokers).
#include <bits/stdc++.h>
using namespace std;

const string WORD[] = {"", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX"};
const string ROMAN[] = {"I","II","III","IV","V","VI","VII","VIII","IX","X","XI","XII","XIII"};
struct Fled {};

string hear(string question) {
    string s;
    cout << question << "\n>> ";
    if (!getline(cin, s) || s == "q" || s == "flee") throw Fled();
    return s;
}
string anyOf(vector<string> v) { return v[rand() % v.size()]; }

class Bones {
public:
    vector<int> b = vector<int>(5);
    void toss(int i) { b[i] = rand() % 6 + 1; }
    int of(int f) const { return count(b.begin(), b.end(), f); }
    int sum() const { return accumulate(b.begin(), b.end(), 0); }
    int alike(int n) const { for (int f = 1; f <= 6; f++) if (of(f) >= n) return f; return 0; }
    int faces() const { return set<int>(b.begin(), b.end()).size(); }
    bool run(int n) const {
        string s;
        for (int f = 1; f <= 6; f++) s += of(f) ? 'x' : '.';
        return s.find(string(n, 'x')) != string::npos;
    }
};
ostream& operator<<(ostream& o, const Bones& x) {
    return o << "The bones read " << WORD[x.b[0]] << ", " << WORD[x.b[1]] << ", " << WORD[x.b[2]] << ", "
             << WORD[x.b[3]] << " and " << WORD[x.b[4]] << ".\n";
}

struct Spell { string name; function<int(Bones&)> power; };
struct Hero { string title; map<int, int> spent; int xp = 0; };
map<int, Spell> book;

void writeBook() {
    string up[] = {"", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"};
    for (int f = 1; f <= 6; f++) book[f] = {"Bolt of " + up[f], [f](Bones& x) { return f * x.of(f); }};
    book[10] = {"Three of a Kind", [](Bones& x) { return 3 * x.alike(3); }};
    book[11] = {"Four of a Kind", [](Bones& x) { return 4 * x.alike(4); }};
    book[12] = {"Full House", [](Bones& x) { return x.faces() == 2 && !x.alike(4) ? 25 : 0; }};
    book[13] = {"Small Straight", [](Bones& x) { return x.run(4) ? 30 : 0; }};
    book[14] = {"Large Straight", [](Bones& x) { return x.run(5) ? 40 : 0; }};
    book[15] = {"YAHTZEE", [](Bones& x) { return x.alike(5) ? 50 : 0; }};
    book[16] = {"Wild Chance", [](Bones& x) { return x.sum(); }};
}

void fight(Hero& h) {
    string foe = anyOf({"damp goblin", "skeleton", "two-headed goose", "mimic", "cave troll"});
    cout << "\nThe " << h.title << " steps up. A " << foe << " blocks the way!\n";
    Bones x;
    for (int i = 0; i < 5; i++) x.toss(i);
    cout << x;
    set<int> cursed;
    while (true) {
        string s = hear("Which bones wilt thou throw anew? (positions 1-5 parted by spaces, or Enter for none)");
        if (s.find_first_not_of("012345 ,") != string::npos) { cout << "Thou speakest gibberish.\n"; continue; }
        for (char c : s) if (c >= '1' && c <= '5') cursed.insert(c - '1');
        break;
    }
    if (!cursed.empty()) {
        for (int i : cursed) x.toss(i);
        cout << x;
        string nth[] = {"first", "second", "third", "fourth", "fifth"};
        for (int i : cursed) {
            string a;
            while (a != "1" && a != "0") a = hear("Tempt fate once more with the " + nth[i] + " bone? (1 aye, 0 nay)");
            if (a == "1") x.toss(i);
        }
        cout << x;
    }
    cout << "Spells yet unspent:";
    int n = 0;
    for (auto& s : book)
        if (!h.spent.count(s.first)) cout << (n++ % 4 ? "  " : "\n   ") << s.second.name << " (" << s.first << ")";
    cout << "\n   ...or sneak past and skip (19)\n";
    int code;
    while (true) {
        code = atoi(hear("Speak the number of thy spell.").c_str());
        if (code == 19) break;
        if (!book.count(code)) cout << "No such spell is written.\n";
        else if (h.spent.count(code)) cout << "That page hath already burned.\n";
        else break;
    }
    if (code == 19) cout << "Thou tiptoest by, and gainest nothing.\n";
    else {
        int hit = book[code].power(x);
        if (x.alike(5) && h.spent.count(15) && h.spent[15] == 50) {
            cout << "CRITICAL! Another Yahtzee grants 100 bonus XP!\n";
            h.xp += 100;
        }
        h.spent[code] = hit;
        h.xp += hit;
        if (hit) cout << book[code].name << " smites the " << foe << " for " << hit << " XP.\n";
        else cout << book[code].name << " fizzles. The " << foe << " is embarrassed for thee.\n";
    }
    cout << h.title << "  Lv." << 1 + h.xp / 40 << " [" << string(h.xp % 40 / 4, '#') << string(10 - h.xp % 40 / 4, '-') << "] " << h.xp << " XP\n";
}

int main() {
    srand(time(0));
    writeBook();
    vector<Hero> party(3);
    party[0].title = "Paladin"; party[1].title = "Rogue"; party[2].title = "Bard";
    cout << "THE THIRTEEN CHAMBERS\nThree adventurers enter with five enchanted bones. Type q to flee.\n";
    try {
        hear("Press Enter to light thy torch.");
        for (int room = 0; room < 13; room++) {
            cout << "\n-=-=- CHAMBER " << ROMAN[room] << " -=-=-\n";
            for (Hero& h : party) fight(h);
        }
    } catch (Fled&) { cout << "The party runs away screaming.\n"; }
    stable_sort(party.begin(), party.end(), [](const Hero& a, const Hero& b) { return a.xp > b.xp; });
    cout << "\nDaylight at last. The chronicle records it thus:\n";
    for (Hero& h : party) cout << "  the " << h.title << " came forth with " << h.xp << " XP\n";
    if (party[0].xp == party[1].xp) cout << "It is a tie, and the crown is sawn apart.\n";
    else cout << "The " << party[0].title << " wins the crown, and the " << party[2].title << " must carry the bags.\n";
    cout << "Above them, the stars:\n";
    for (int i = 0; i < 10; i++) cout << "     " << string(20, '*') << endl;
}
