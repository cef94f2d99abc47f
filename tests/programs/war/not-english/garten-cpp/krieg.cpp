// Krieg im Kleingartenverein: Oma gegen Opa
// Gewonnene Karten kommen auf die Ablage, so spielen wir das zu Hause.
#include <algorithm>
#include <iostream>
#include <random>
#include <stack>
#include <string>
#include <vector>
using namespace std;

mt19937 zufall(random_device{}());

struct Karte {
    int wert, farbe;
    bool operator>(const Karte& k) const { return wert > k.wert; }
};

ostream& operator<<(ostream& o, const Karte& k)
{
    const string farben[] = {"Kreuz", "Pik", "Herz", "Karo"};
    const string bilder[] = {"Bube", "Dame", "König", "Ass"};
    o << farben[k.farbe] << "-";
    return k.wert > 10 ? o << bilder[k.wert - 11] : o << k.wert;
}

struct Feierabend {};

class Rentner {
public:
    string name;
    stack<Karte> hand;
    vector<Karte> ablage;
    int kriege = 0;
    Rentner(string n) : name(n) {}
    int gesamt() { return hand.size() + ablage.size(); }
    Karte ziehe(vector<Karte>& tisch)
    {
        if (hand.empty()) {
            cout << "(" << name << " mischt umständlich die Ablage.)\n";
            shuffle(ablage.begin(), ablage.end(), zufall);
            for (Karte k : ablage) hand.push(k);
            ablage.clear();
        }
        tisch.push_back(hand.top());
        hand.pop();
        return tisch.back();
    }
};

void frage(string wozu)
{
    string s;
    cout << "Bitte 1 eingeben, um " << wozu << " (andere Taste = Feierabend): ";
    if (!(cin >> s) || s != "1") throw Feierabend();
}

int main()
{
    Rentner oma("Oma"), opa("Opa");
    vector<Karte> tisch;
    for (int f = 0; f < 4; f++)
        for (int w = 2; w <= 14; w++) tisch.push_back({w, f});
    shuffle(tisch.begin(), tisch.end(), zufall);
    for (int i = 0; i < 52; i++) (i % 2 ? opa : oma).hand.push(tisch[i]);

    cout << "Sonntag, 15 Uhr, Parzelle 7. Der Kaffee ist fertig. Es herrscht KRIEG.\n\n";
    try {
        while (oma.gesamt() > 0 && opa.gesamt() > 0) {
            frage("aufzudecken");
            tisch.clear();
            Rentner* sieger = nullptr;
            while (!sieger) {
                Karte a = oma.ziehe(tisch);
                Karte b = opa.ziehe(tisch);
                cout << "Oma legt " << a << ", Opa legt " << b << ".\n";
                if (a > b) sieger = &oma;
                else if (b > a) sieger = &opa;
                else {
                    int knapp = min(oma.gesamt(), opa.gesamt());
                    if (knapp == 0) {
                        cout << "Gleichstand, und keine Karte mehr zum Nachlegen.\n";
                        if (oma.gesamt() == opa.gesamt()) break;
                        sieger = oma.gesamt() ? &oma : &opa;
                    } else {
                        cout << "Gleichstand! Jetzt ist Schluss mit der Mittagsruhe: Krieg!\n";
                        frage("den Krieg auszutragen");
                        int verdeckt = min(3, knapp - 1);
                        for (int i = 0; i < verdeckt; i++) { oma.ziehe(tisch); opa.ziehe(tisch); }
                        cout << "Beide legen " << verdeckt << " verdeckt neben den Kuchen.\n";
                    }
                }
            }
            if (sieger) {
                if (tisch.size() > 2) sieger->kriege++;
                for (Karte k : tisch) sieger->ablage.push_back(k);
                cout << "Der Stich geht an " << sieger->name << ".\n";
            }
            for (Rentner* r : {&oma, &opa})
                cout << "   " << r->name << ": " << r->gesamt() << " Karten (Hand " << r->hand.size()
                     << ", Ablage " << r->ablage.size() << ")\n";
            cout << endl;
        }
        if (oma.gesamt()) cout << "Oma hat gewonnen! Opa muss den Rasen mähen.\n";
        else if (opa.gesamt()) cout << "Opa hat gewonnen! Oma muss die Hecke schneiden.\n";
        else cout << "Unentschieden.\n";
    } catch (Feierabend) {
        cout << "\nNa gut, dann eben Abendbrot.\n";
    }
    cout << "Kriege für Oma: " << oma.kriege << ", Kriege für Opa: " << opa.kriege << "\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
