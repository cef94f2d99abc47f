// Studentin Vier, 07.03.2025, Informatik 1, Gruppe B
// Fifty als Kuerbiswettbewerb im Kleingartenverein.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include "Beet.h"
using namespace std;

string frage(const string &text) {
    string zeile;
    cout << text;
    if (!getline(cin, zeile)) exit(0);
    return zeile;
}

void tafel(const vector<Beet> &garten) {
    cout << "+--------------+--------+--------+--------+\n"
         << "| Parzelle     |  Würfe | Paschs | Punkte |\n";
    for (const Beet &b : garten)
        cout << "| " << left << setw(12) << b.besitzer << right << " | " << setw(6) << b.wuerfe
             << " | " << setw(6) << b.paschs << " | " << setw(6) << b.gewicht() << " |\n";
    cout << "+--------------+--------+--------+--------+\n";
}

void saison() {
    vector<Beet> garten{Beet("Oma"), Beet("Nachbar")};
    const string wetter[] = {"Nieselregen", "Sonnig", "Bodennebel", "Schwül"};
    for (int tag = 0;; tag++) {
        Beet &dran = garten[tag % 2], &anderer = garten[1 - tag % 2];
        cout << "\nTag " << tag + 1 << ". " << wetter[rand() % 4] << ", " << 14 + rand() % 15 << " Grad.\n";
        string wahl;
        while (wahl != "w" && wahl != "a")
            wahl = frage(dran.besitzer + " ist dran: (w)ürfeln oder (a)ufgeben? ");
        if (wahl == "a") {
            cout << dran.besitzer << " kündigt die Pacht. Damit hat " << anderer.besitzer << " gewonnen.\n";
            return;
        }
        int erster = rand() % 6 + 1;
        int zweiter = rand() % 6 + 1;
        dran.wuerfe++;
        if (erster == zweiter) {
            const string pasch[] = {"Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser"};
            dran.paschs++;
            cout << "Gewürfelt: " << pasch[erster - 1] << "pasch (" << erster << " und " << zweiter << ")!\n";
            if (erster == 3) { dran.hagel(); cout << "Hagel! Der Kürbis ist Matsch.\n"; }
            else if (erster == 6) { dran += 25; cout << "Pferdemist wirkt Wunder: 25 kg mehr.\n"; }
            else { dran += 5; cout << "Gut gegossen: 5 kg mehr.\n"; }
        } else {
            cout << "Gewürfelt: " << erster << " und " << zweiter << ". Nur Unkraut.\n";
        }
        tafel(garten);
        if (dran.gewicht() >= 50) {
            cout << "\nDer Vorstand hat nach " << tag + 1 << " Tagen gemäß §7 der Satzung gewogen.\n"
                 << "Trotz aller Mühe von " << anderer.besitzer << " geht die Goldene Gießkanne\n"
                 << "an " << dran.besitzer << ". Herzlichen Glückwunsch zum Sieg mit " << dran.gewicht() << " kg!\n";
            return;
        }
    }
}

int main() {
    srand(time(nullptr));
    cout << "KÜRBISWETTBEWERB - Oma (Spieler 1) gegen Nachbar (Spieler 2)\n";
    if (frage("Spielregeln lesen? (j/n) ") == "j")
        cout << "Man wirft abwechselnd zwei Würfel. Ein Punkt ist ein Kilo Kürbis.\n"
                "Sechserpasch gibt 25, Dreierpasch setzt auf 0, jeder andere Pasch gibt 5.\n"
                "Wer zuerst 50 erreicht, gewinnt. Wer aufgibt, verliert.\n";
    do saison(); while (frage("Noch eine Saison? (j/n) ") == "j");
    // der Gartenzaun
    for (int latte = 0; latte < 10; latte++) cout << string(20, '*') << "\n\n";
}
