// Sample Student Doodle, CSE 100 lab 6
// One player Yahtzee with drawn dice and a drawn score pad. The bonus is automatic.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int dice[5], pad[17], bonus = 0;
string label[17] = {"", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "", "", "",
    "3 of a kind", "4 of a kind", "Full house", "Sm straight", "Lg straight", "YAHTZEE", "Chance"};

void drawDice() {
    string top[] = {"     ", "*    ", "*    ", "*   *", "*   *", "*   *"};
    string mid[] = {"  *  ", "     ", "  *  ", "     ", "  *  ", "*   *"};
    string low[] = {"     ", "    *", "    *", "*   *", "*   *", "*   *"};
    string *rows[] = {top, mid, low};
    for (int i = 0; i < 5; i++) cout << "+-------+ ";
    cout << endl;
    for (string *row : rows) {
        for (int i = 0; i < 5; i++) cout << "| " << row[dice[i] - 1] << " | ";
        cout << endl;
    }
    for (int i = 0; i < 5; i++) cout << "+-------+ ";
    cout << "\n   (1)       (2)       (3)       (4)       (5)\n";
}

int total() {
    int sum = bonus;
    for (int p : pad) if (p > 0) sum += p;
    return sum;
}

void drawPad() {
    cout << " ________________________\n";
    for (int c = 1; c <= 16; c++)
        if (label[c] != "")
            printf("| %2d | %-11s | %3s |\n", c, label[c].c_str(), pad[c] < 0 ? "." : to_string(pad[c]).c_str());
    printf("|    | Extra yahtz | %3d |\n|    | TOTAL       | %3d |\n ~~~~~~~~~~~~~~~~~~~~~~~~\n", bonus, total());
}

int worth(int code) {
    int n[7] = {}, sum = 0, most = 0;
    bool hasPair = false;
    string seen;
    for (int d : dice) { n[d]++; sum += d; }
    for (int f = 1; f <= 6; f++) {
        most = max(most, n[f]);
        if (n[f] == 2) hasPair = true;
        seen += n[f] ? "x" : "-";
    }
    switch (code) {
        case 10: return most >= 3 ? sum : 0;
        case 11: return most >= 4 ? sum : 0;
        case 12: return (most == 3 && hasPair) ? 25 : 0;
        case 13: return seen.find("xxxx") != string::npos ? 30 : 0;
        case 14: return seen.find("xxxxx") != string::npos ? 40 : 0;
        case 15: return most == 5 ? 50 : 0;
        case 16: return sum;
    }
    return n[code] * code;
}

int main() {
    srand(time(nullptr));
    for (int &p : pad) p = -1;
    string s;
    cout << "*~*~*~* Y A H T Z E E *~*~*~*\n";
    drawPad();
    for (int turn = 1; turn <= 13; turn++) {
        cout << "\nTurn " << turn << " - press Enter to shake the cup \\_/ ";
        getline(cin, s);
        for (int &d : dice) d = 1 + rand() % 6;
        drawDice();
        cout << "Which dice go back in the cup? Positions like 1,4,5 or just Enter for none: ";
        getline(cin, s);
        bool inCup[5] = {}, any = false;
        for (char c : s) if (c >= '1' && c <= '5') inCup[c - '1'] = any = true;
        if (any) {
            for (int i = 0; i < 5; i++) if (inCup[i]) dice[i] = 1 + rand() % 6;
            drawDice();
            for (int i = 0; i < 5; i++)
                if (inCup[i]) {
                    cout << "Die (" << i + 1 << ") once more? 1 = roll, 0 = keep: ";
                    getline(cin, s);
                    if (s == "1") { dice[i] = 1 + rand() % 6; drawDice(); }
                }
        }
        int code;
        while (true) {
            cout << "Type a box code from the pad (19 skips): ";
            if (!getline(cin, s)) return 0;
            code = atoi(s.c_str());
            if (code == 19 || (code >= 1 && code <= 16 && label[code] != "" && pad[code] < 0)) break;
            cout << "(x_x) Can't use that one.\n";
        }
        if (code != 19) {
            if (pad[15] == 50 && worth(15) == 50) { bonus += 100; cout << "\\(O_O)/ Another Yahtzee! 100 extra!\n"; }
            pad[code] = worth(code);
        }
        drawPad();
    }
    cout << "All done! Final score: " << total() << endl;
    for (int i = 0; i < 10; i++) cout << "********************\n\n";
}
