// Voorbeeld Student - Programmeren 1 - kaartspel Oorlog
#include "stdafx.h"
#include <iostream>
#include <queue>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

string naam(int kaart)
{
    string kleur[] = { "harten", "ruiten", "klaveren", "schoppen" };
    string plaatje[] = { "boer", "vrouw", "heer", "aas" };
    int waarde = kaart / 4 + 2;
    return kleur[kaart % 4] + " " + (waarde <= 10 ? to_string(waarde) : plaatje[waarde - 11]);
}

int main()
{
    srand((unsigned)time(NULL));
    int stok[52];
    for (int i = 0; i < 52; i++) stok[i] = i;
    // schudden: vaak twee kaarten verwisselen
    for (int i = 0; i < 500; i++)
    {
        int x = rand() % 52;
        int y = rand() % 52;
        swap(stok[x], stok[y]);
    }
    queue<int> hand[2];
    for (int i = 0; i < 52; i++) hand[i / 26].push(stok[i]);

    int verliezer = -1;   // 2 = gelijkspel
    while (verliezer < 0)
    {
        char toets = 'x';
        cout << "Typ 1 voor een beurt, of een andere toets om te stoppen: ";
        cin >> toets;
        if (toets != '1') break;

        vector<int> tafel;
        int open[2];
        while (true)
        {
            for (int s = 0; s < 2; s++)
            {
                open[s] = hand[s].front();
                hand[s].pop();
                tafel.push_back(open[s]);
                cout << "Speler " << s + 1 << " speelt " << naam(open[s]) << endl;
            }
            if (open[0] / 4 != open[1] / 4) break;
            cout << "Gelijk, dus oorlog! Drie kaarten dicht." << endl;
            if (hand[0].size() < 4 || hand[1].size() < 4)
            {
                if (hand[0].size() == hand[1].size()) verliezer = 2;
                else verliezer = hand[0].size() < hand[1].size() ? 0 : 1;
                cout << "Te weinig kaarten voor de oorlog." << endl;
                break;
            }
            for (int i = 0; i < 6; i++)
            {
                tafel.push_back(hand[i % 2].front());
                hand[i % 2].pop();
            }
        }
        if (verliezer == 2) break;

        int w = open[0] / 4 > open[1] / 4 ? 0 : 1;
        if (verliezer >= 0)
        {
            w = 1 - verliezer;
            for (; !hand[verliezer].empty(); hand[verliezer].pop()) tafel.push_back(hand[verliezer].front());
        }
        for (int kaart : tafel) hand[w].push(kaart);
        cout << "Speler " << w + 1 << " pakt de slag." << endl;
        cout << "Aantal kaarten: " << hand[0].size() << " (speler 1) tegen " << hand[1].size() << " (speler 2)\n\n";
        if (hand[1 - w].empty()) verliezer = 1 - w;
    }

    if (verliezer == 2) cout << "Het spel eindigt in gelijkspel." << endl;
    else if (verliezer >= 0) cout << "Speler " << 2 - verliezer << " heeft het spel gewonnen!" << endl;
    for (int i = 0; i < 10; i++) cout << "********************" << endl << endl;
    return 0;
}
