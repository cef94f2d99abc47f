// Wojna na grzybobraniu. Karty to grzyby, talia to koszyk.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <random>
#include <string>
#include <vector>
using namespace std;

mt19937 los(random_device{}());
map<string, int> sila = {{"2",2},{"3",3},{"4",4},{"5",5},{"6",6},{"7",7},{"8",8},{"9",9},
                         {"10",10},{"Walet",11},{"Dama",12},{"Król",13},{"As",14}};
typedef pair<string, string> Karta;
vector<Karta> polana;

struct Grzybiarz {
    string imie;
    list<Karta> koszyk;
    int ile() { return koszyk.size(); }
    Karta wyloz() { polana.push_back(koszyk.front()); koszyk.pop_front(); return polana.back(); }
    void zbierz() {
        shuffle(polana.begin(), polana.end(), los);
        koszyk.insert(koszyk.end(), polana.begin(), polana.end());
        polana.clear();
    }
} lewy, prawy;

void wiersz(string co, string a, string b) {
    cout << "| " << left << setw(10) << co << "| " << setw(14) << a << "| " << setw(14) << b << "|\n";
}
void kreska() { cout << "+-----------+---------------+---------------+\n"; }

int main() {
    cout << "WOJNA NA GRZYBACH\nImię pierwszego grzybiarza: ";
    getline(cin, lewy.imie);
    cout << "Imię drugiego grzybiarza: ";
    getline(cin, prawy.imie);
    if (lewy.imie == "") lewy.imie = "Borowik";
    if (prawy.imie == "" || prawy.imie == lewy.imie) prawy.imie = "Kurka";

    for (auto &f : sila)
        for (string kolor : {"pik", "kier", "trefl", "karo"}) polana.push_back({f.first, kolor});
    lewy.zbierz();
    for (int i = 0; i < 26; i++) prawy.koszyk.splice(prawy.koszyk.end(), lewy.koszyk, lewy.koszyk.begin());

    Grzybiarz *mistrz = nullptr;
    bool remis = false;
    int wojny = 0, rundy = 0;
    while (!mistrz && !remis) {
        string klawisz;
        cout << "\nWpisz 1, aby iść dalej w las (inny klawisz = wracamy do domu): ";
        if (!(cin >> klawisz) || klawisz != "1") break;
        kreska();
        wiersz("runda " + to_string(++rundy), lewy.imie, prawy.imie);
        kreska();
        Grzybiarz *bierze = nullptr;
        while (!bierze) {
            Karta a = lewy.wyloz(), b = prawy.wyloz();
            wiersz("karta", a.first + " " + a.second, b.first + " " + b.second);
            if (sila[a.first] > sila[b.first]) bierze = &lewy;
            else if (sila[a.first] < sila[b.first]) bierze = &prawy;
            else {
                wojny++;
                if (lewy.ile() < 4 || prawy.ile() < 4) {
                    wiersz("WOJNA!", lewy.ile() < 4 ? "brak kart" : "", prawy.ile() < 4 ? "brak kart" : "");
                    if (lewy.ile() == prawy.ile()) { remis = true; break; }
                    bierze = lewy.ile() > prawy.ile() ? &lewy : &prawy;
                    Grzybiarz *odpada = bierze == &lewy ? &prawy : &lewy;
                    while (odpada->ile()) odpada->wyloz();
                } else {
                    for (int i = 0; i < 3; i++) { lewy.wyloz(); prawy.wyloz(); }
                    wiersz("WOJNA!", "? ? ?", "? ? ?");
                }
            }
        }
        if (bierze) {
            string zysk = "+" + to_string(polana.size());
            wiersz("zbiera", bierze == &lewy ? zysk : "-", bierze == &prawy ? zysk : "-");
            bierze->zbierz();
            if (bierze->ile() == 52) mistrz = bierze;
        }
        wiersz("w koszyku", to_string(lewy.ile()), to_string(prawy.ile()));
        kreska();
    }
    if (mistrz) cout << "Wygrywa " << mistrz->imie << "! Będzie zupa grzybowa.\n";
    else if (remis) cout << "Remis, same muchomory.\n";
    else cout << "Zaczęło padać, koniec spaceru.\n";
    cout << "Rund: " << rundy << ", wojen: " << wojny << "\n";
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
