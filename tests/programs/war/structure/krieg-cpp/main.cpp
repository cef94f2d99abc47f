// Krieg der Burgen, Übungsblatt 9
#include <algorithm>
#include <iostream>
#include <random>
#include "Burg.h"
using namespace std;

mt19937 zufall{random_device{}()};
Burg links("Rabenstein"), rechts("Eulenfels");

// Gibt die Burg zurück, die das Feld bekommt, oder nullptr bei Unentschieden.
Burg* gefecht(vector<Karte>& feld)
{
    Karte l = links.entsende(feld);
    Karte r = rechts.entsende(feld);
    cout << "  " << links.name << " >>> " << l.text() << "  gegen  " << r.text() << " <<< " << rechts.name << endl;
    if (l.wert > r.wert) return &links;
    if (l.wert < r.wert) return &rechts;

    cout << "  Gleichstand! Die Hörner blasen zum KRIEG!" << endl;
    int kleinstes = min(links.staerke(), rechts.staerke());
    if (kleinstes == 0) {
        cout << "  Doch es kommt kein Nachschub mehr." << endl;
        if (links.staerke() == rechts.staerke()) return nullptr;
        return links.staerke() ? &links : &rechts;
    }
    cout << "  [Enter drücken zum Angriff] ";
    string egal;
    getline(cin, egal);
    int verdeckt = min(3, kleinstes - 1);
    for (int i = 0; i < verdeckt; i++) {
        links.entsende(feld);
        rechts.entsende(feld);
    }
    cout << "  Beide legen je " << verdeckt << " verdeckt in den Hinterhalt." << endl;
    return gefecht(feld);
}

int main()
{
    vector<Karte> blatt;
    for (string f : {"Kreuz", "Pik", "Herz", "Karo"})
        for (int w = 2; w <= 14; w++) blatt.push_back({w, f});
    shuffle(blatt.begin(), blatt.end(), zufall);
    links.heer.assign(blatt.begin(), blatt.begin() + 26);
    rechts.heer.assign(blatt.begin() + 26, blatt.end());

    cout << "+++ KRIEG DER BURGEN +++\nWir schreiben das Jahr 1204. Zwei Burgen streiten um eine Ziege.\n";
    int jahr = 1204;
    string befehl;
    while (true) {
        cout << "\nEuer Befehl? (1 = in die Schlacht, andere Taste = Frieden schließen): ";
        if (!getline(cin, befehl) || befehl != "1") {
            cout << "Man schließt Frieden und teilt sich die Ziege.\n";
            break;
        }
        cout << "Anno " << ++jahr << ":\n";
        vector<Karte> feld;
        Burg* sieger = gefecht(feld);
        if (!sieger) {
            cout << "Unentschieden. Die Ziege läuft davon.\n";
            break;
        }
        shuffle(feld.begin(), feld.end(), zufall);
        for (auto& k : feld) sieger->heer.push_back(k);
        cout << "  " << sieger->name << " macht " << feld.size() << " Gefangene.\n";
        links.zeigeBalken();
        rechts.zeigeBalken();
        if (sieger->staerke() == 52) {
            Burg* ruine = sieger == &links ? &rechts : &links;
            cout << "\nDie Mauern von " << ruine->name << " sind gefallen.\n"
                 << "Hört, hört: " << sieger->name << " gewinnt das Spiel und die Ziege!\n";
            break;
        }
    }
    for (int i = 0; i < 10; i++) cout << string(20, '*') << "\n\n";
}
