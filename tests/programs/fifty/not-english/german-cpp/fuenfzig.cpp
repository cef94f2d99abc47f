// Name: Jorinde Falkenrieth
// Datum: 21.10.2025
// Kurs: Informatik 1, Gruppe 3
// Beschreibung: Das Würfelspiel Fünfzig für zwei Personen
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

// berechnet den Punktestand nach einem Wurf
int neuerStand(int stand, int w1, int w2)
{
    if (w1 != w2) return stand;
    if (w1 == 3) return 0;
    if (w1 == 6) return stand + 25;
    return stand + 5;
}

void spielen()
{
    int punkte[3] = {0, 0, 0}; // Index 0 bleibt frei
    int dran = 1;
    string eingabe;

    while (true)
    {
        int gegner = (dran == 1) ? 2 : 1;
        cout << endl << "Spieler " << dran << " ist dran. [w] würfeln, [a] aufgeben: ";
        cin >> eingabe;

        if (eingabe == "a")
        {
            cout << "Aufgegeben! Damit hat Spieler " << gegner << " gewonnen." << endl;
            return;
        }
        if (eingabe != "w")
        {
            cout << "Ungültige Eingabe." << endl;
            continue;
        }

        int w1 = rand() % 6 + 1;
        int w2 = rand() % 6 + 1;
        cout << "Gewürfelt: [" << w1 << "] [" << w2 << "]";
        if (w1 == w2) cout << " Pasch!";
        cout << endl;
        punkte[dran] = neuerStand(punkte[dran], w1, w2);
        cout << "Spielstand (Spieler 1 : Spieler 2)  " << punkte[1] << " : " << punkte[2] << endl;

        if (punkte[dran] >= 50)
        {
            cout << "Herzlichen Glückwunsch! Mit " << punkte[dran] << " Punkten gewinnt Spieler " << dran << "." << endl;
            return;
        }
        dran = gegner;
    }
}

int main()
{
    srand(time(0));
    cout << "FÜNFZIG" << endl;
    cout << "Ihr werft abwechselnd zwei Würfel. Ein Pasch bringt 5 Punkte, ein Sechserpasch 25." << endl;
    cout << "Bei einem Dreierpasch sind alle eigenen Punkte weg." << endl;
    cout << "Wer zuerst 50 Punkte hat, gewinnt. Wer aufgibt, verliert." << endl;

    char nochmal = 'j';
    while (nochmal == 'j')
    {
        spielen();
        cout << "Noch eine Runde? (j/n): ";
        cin >> nochmal;
    }

    for (int i = 0; i < 10; i++)
        cout << string(20, '*') << endl;
    cout << "Tschüss!" << endl;
}
