// Uebungsblatt 6 - Krieg
// Max Mustermann, Matrikelnr. 0000000
#include <iostream>
#include <iomanip>
#include <queue>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string bild[13] = {"A","2","3","4","5","6","7","8","9","10","B","D","K"};
string farbe[4] = {"♣","♠","♥","♦"};
queue<int> s1, s2;
vector<int> tisch;

int wert(int k) {
    int w = k % 13 + 1;
    if (w == 1) w = 14; // Ass
    return w;
}

int ziehe(queue<int> &s) {
    int k = s.front();
    s.pop();
    tisch.push_back(k);
    return k;
}

void zeige(int a, int b) {
    cout << "Spieler 1    Spieler 2\n";
    cout << "+-----+      +-----+\n";
    cout << "|" << left << setw(5) << bild[a%13] << "|      |" << setw(5) << bild[b%13] << "|\n";
    cout << "|  " << farbe[a/13] << "  |      |  " << farbe[b/13] << "  |\n";
    cout << "|" << right << setw(5) << bild[a%13] << "|      |" << setw(5) << bild[b%13] << "|\n";
    cout << "+-----+      +-----+\n";
}

void ende() {
    for (int i = 1; i <= 10; i++) cout << "********************\n" << endl;
    exit(0);
}

void frage(string was) {
    string e;
    cout << "Gib 1 ein, um " << was << " (andere Taste = Ende): ";
    cin >> e;
    if (e != "1") {
        cout << "Abgebrochen. Tschüss!\n";
        ende();
    }
}

int main() {
    srand(time(NULL));
    int stapel[52];
    for (int i = 0; i < 52; i++) stapel[i] = i;
    // 500 mal zwei Karten tauschen
    for (int i = 0; i < 500; i++) {
        int x = rand() % 52;
        int y = rand() % 52;
        swap(stapel[x], stapel[y]);
    }
    for (int i = 0; i < 52; i++) {
        if (i < 26) s1.push(stapel[i]); else s2.push(stapel[i]);
    }
    cout << "KRIEG (B = Bube, D = Dame, K = König, A = Ass)\n\n";

    while (!s1.empty() && !s2.empty()) {
        frage("aufzudecken");
        tisch.clear();
        int a = ziehe(s1);
        int b = ziehe(s2);
        zeige(a, b);
        while (wert(a) == wert(b)) {
            cout << "Gleichstand - Krieg!\n";
            if (s1.size() < 4 || s2.size() < 4) {
                if (s1.size() < s2.size()) cout << "Spieler 1 hat zu wenige Karten.\nSpieler 2 hat das Spiel gewonnen!\n";
                else if (s2.size() < s1.size()) cout << "Spieler 2 hat zu wenige Karten.\nSpieler 1 hat das Spiel gewonnen!\n";
                else cout << "Beide haben zu wenige Karten. Unentschieden!\n";
                ende();
            }
            frage("den Krieg auszutragen");
            for (int i = 0; i < 3; i++) { ziehe(s1); ziehe(s2); }
            cout << "[#][#][#]    [#][#][#]\n";
            a = ziehe(s1);
            b = ziehe(s2);
            zeige(a, b);
        }
        if (wert(a) > wert(b)) {
            cout << "Der Stich geht an Spieler 1.\n";
            for (int k : tisch) s1.push(k);
        } else {
            cout << "Der Stich geht an Spieler 2.\n";
            for (int i = tisch.size() - 1; i >= 0; i--) s2.push(tisch[i]);
        }
        cout << "Kartenstand: " << s1.size() << " : " << s2.size() << "\n\n";
    }
    cout << "Spieler " << (s1.empty() ? 2 : 1) << " hat das Spiel gewonnen!\n";
    ende();
}
