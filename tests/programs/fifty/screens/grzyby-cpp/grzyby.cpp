/*
 * Imię i nazwisko: Bożydar Mchowiecki
 * Data: 13.10.2025
 * Przedmiot: Podstawy programowania, grupa 5
 * Opis: gra Fifty jako grzybobranie. Każdy punkt to jeden grzyb w koszyku.
 */
#include <iomanip>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>
using namespace std;

vector<string> koszyk[2]; // wynik gracza to rozmiar jego koszyka

void tabela(int runda, int kto, int kostka1, int kostka2)
{
    cout << "+-------+---------+----------+----------+---------+---------+\n"
         << "| Runda | Rzuca   | Kostka 1 | Kostka 2 | Gracz 1 | Gracz 2 |\n"
         << "+-------+---------+----------+----------+---------+---------+\n"
         << "| " << setw(5) << runda << " | Gracz " << kto + 1 << " | " << setw(8) << kostka1 << " | " << setw(8) << kostka2
         << " | " << setw(7) << koszyk[0].size() << " | " << setw(7) << koszyk[1].size() << " |\n"
         << "+-------+---------+----------+----------+---------+---------+\n";
}

int main()
{
    random_device ziarno;
    mt19937 generator(ziarno());
    uniform_int_distribution<int> kostka(1, 6);
    map<int, pair<string, int>> las = {
        {1, {"kurki", 5}}, {2, {"maślaki", 5}}, {4, {"rydze", 5}}, {5, {"kanie", 5}}, {6, {"borowiki", 25}}};

    cout << "GRZYBOBRANIE (Fifty)\n"
            "Gracze na zmianę rzucają dwiema kostkami. Dublet daje 5 grzybów, dwie szóstki 25.\n"
            "Dwie trójki to muchomor: wyrzucasz cały koszyk. Kto pierwszy zbierze 50, wygrywa.\n"
            "Kto się podda, przegrywa.\n";

    bool koniec = false;
    for (int runda = 1; !koniec; runda++)
        for (int kto = 0; kto < 2 && !koniec; kto++)
        {
            string klawisz;
            do
            {
                cout << "\nGracz " << kto + 1 << ": wpisz r (rzut) albo k (koniec, poddaję się) > ";
                if (!(cin >> klawisz)) return 0;
            } while (klawisz != "r" && klawisz != "k");

            if (klawisz == "k")
            {
                cout << "Gracz " << kto + 1 << " wraca do domu. Wygrywa Gracz " << 2 - kto << ".\n";
                koniec = true;
                continue;
            }

            int kostka1 = kostka(generator);
            int kostka2 = kostka(generator);
            if (kostka1 == 3 && kostka2 == 3)
            {
                cout << "Muchomor! Wszystko do wyrzucenia.\n";
                koszyk[kto].clear();
            }
            else if (kostka1 == kostka2)
            {
                cout << "Są " << las[kostka1].first << "!\n";
                koszyk[kto].insert(koszyk[kto].end(), las[kostka1].second, las[kostka1].first);
            }
            tabela(runda, kto, kostka1, kostka2);

            if (koszyk[kto].size() >= 50)
            {
                cout << "Gratulacje! Wygrywa Gracz " << kto + 1 << " z wynikiem " << koszyk[kto].size() << ".\nNa kolację:\n";
                map<string, int> gatunki;
                for (auto &grzyb : koszyk[kto]) gatunki[grzyb]++;
                for (auto &gatunek : gatunki) cout << "  - " << gatunek.first << " x" << gatunek.second << "\n";
                koniec = true;
            }
        }

    for (int i = 0; i < 10; i++) cout << setfill('*') << setw(20) << "" << endl;
}
