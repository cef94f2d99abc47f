// Name: Max Mustermann
// Datum: 08.10.2026
// Kurs: Informatik 1, Gruppe 3
// Beschreibung: Würfelspiel Fünfzig für zwei Spieler an einer Tastatur
#include "stdafx.h"
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int wuerfeln()
{
	return rand() % 6 + 1;
}

int main()
{
	string wort[] = { "", "Eins", "Zwei", "Drei", "Vier", "Fünf", "Sechs" };
	char antwort;
	srand((unsigned)time(NULL));

	cout << "Fünfzig! Regeln anzeigen? (j/n) ";
	cin >> antwort;
	if (antwort == 'j')
		cout << "Ihr würfelt abwechselnd mit zwei Würfeln. Ein Pasch bringt 5 Punkte, ein Sechserpasch 25.\n"
		"Ein Dreierpasch löscht die eigenen Punkte. Wer zuerst 50 hat, gewinnt. Wer aufgibt, verliert.\n";

	do
	{
		int punkte[3] = { 0, 0, 0 }; // Index 0 bleibt leer
		int dran = 1;
		while (true)
		{
			cout << "\nSpieler " << dran << ": (w)ürfeln oder (a)ufgeben? ";
			cin >> antwort;
			if (antwort == 'a')
			{
				cout << "Spieler " << dran << " gibt auf. Sieger ist Spieler " << 3 - dran << "." << endl;
				break;
			}
			if (antwort != 'w') continue;

			int wurf1 = wuerfeln();
			int wurf2 = wuerfeln();
			cout << "Gewürfelt: " << wort[wurf1] << " und " << wort[wurf2] << endl;

			// Pasch auswerten
			if (wurf1 == wurf2)
			{
				cout << "Pasch!" << endl;
				if (wurf1 == 6) punkte[dran] += 25;
				else if (wurf1 == 3) punkte[dran] = 0;
				else punkte[dran] += 5;
			}
			cout << "Spielstand " << punkte[1] << ":" << punkte[2] << endl;

			if (punkte[dran] >= 50)
			{
				cout << "Glückwunsch, Spieler " << dran << " gewinnt mit " << punkte[dran] << " Punkten!" << endl;
				break;
			}
			dran = 3 - dran;
		}
		cout << "Noch eine Runde? (j/n) ";
		cin >> antwort;
	} while (antwort == 'j');

	for (int zeile = 0; zeile < 10; zeile++)
		cout << string(20, '*') << endl;
	system("pause");
	return 0;
}
