/*
  Name: Erika Musterstudentin
  Datum: 21.10.2025
  Kurs: Informatik 1, Gruppe (Section) C
  Beschreibung: Würfelspiel Fünfzig mit gezeichneten Würfeln
*/
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const int ZIEL = 50;
const string BILD[6][3] = {
    {"     ", "  O  ", "     "}, {"O    ", "     ", "    O"}, {"O    ", "  O  ", "    O"},
    {"O   O", "     ", "O   O"}, {"O   O", "  O  ", "O   O"}, {"O   O", "O   O", "O   O"}};

// malt beide Würfel nebeneinander
void zeichne(int links, int rechts)
{
    cout << "Dein Wurf:\n.-------.   .-------.\n";
    for (int zeile = 0; zeile < 3; zeile++)
        cout << "| " << BILD[links - 1][zeile] << " |   | " << BILD[rechts - 1][zeile] << " |\n";
    cout << "'-------'   '-------'\n";
}

int main()
{
    srand(time(0));
    int punkte[2] = {0, 0};
    int dran = 0;
    string wahl;

    cout << "  /\\_/\\   F Ü N F Z I G\n ( o.o )\n  > ^ <\n"
         << "Ihr würfelt abwechselnd mit zwei Würfeln. Ein Sechserpasch bringt 25 Punkte,\n"
         << "ein Dreierpasch löscht deine Punkte, jeder andere Pasch bringt 5.\n"
         << "Wer zuerst 50 hat, gewinnt. Wer aufgibt, verliert.\n";

    while (true)
    {
        cout << "\nSpieler " << dran + 1 << " ist dran.\n  (1) Aufgeben\n  (2) Würfeln\nDeine Wahl (1/2): ";
        cin >> wahl;
        if (wahl == "1")
        {
            cout << "Schade! Damit gewinnt Spieler " << 2 - dran << ".\n";
            break;
        }
        if (wahl != "2")
            continue;

        int links = rand() % 6 + 1;
        int rechts = rand() % 6 + 1;
        zeichne(links, rechts);

        // nur ein Pasch zählt
        if (links == rechts)
        {
            cout << "\\o/ Pasch!\n";
            if (links == 3) punkte[dran] = 0;
            else if (links == 6) punkte[dran] += 25;
            else punkte[dran] += 5;
        }

        // Spielstand als Balken
        for (int spieler = 0; spieler < 2; spieler++)
            cout << "Spieler " << spieler + 1 << " |" << string(punkte[spieler] / 5, '#') << "> " << punkte[spieler] << " Punkte\n";

        if (punkte[dran] >= ZIEL)
        {
            cout << "Glückwunsch, Spieler " << dran + 1 << "! Du gewinnst mit " << punkte[dran] << " Punkten.\n";
            break;
        }
        dran = 1 - dran;
    }

    for (int zeile = 0; zeile < 10; zeile++)
        cout << "     ********************\n";
    return 0;
}
