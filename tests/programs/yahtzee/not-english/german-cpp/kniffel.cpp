// Programmieren 1, Blatt 7: Kniffel (Yahtzee) für zwei Spieler
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int w[5];
bool belegt[2][20];
bool hatKniffel[2];
int summe[2];
string feld[17] = {"", "Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser", "", "", "",
	"Dreierpasch", "Viererpasch", "Full House", "Kleine Straße", "Große Straße", "Chance", "Kniffel"};

void sterne()
{
	for (int i = 0; i < 10; i++)
		cout << "********************" << endl << endl;
}

string lies()
{
	string s;
	cin >> s;
	if (s == "q")
	{
		cout << "Spiel abgebrochen." << endl;
		sterne();
		exit(0);
	}
	return s;
}

void zeige()
{
	for (int i = 0; i < 5; i++)
		cout << "Würfel " << i + 1 << ": " << w[i] << endl;
}

int anzahl(int augen)
{
	int n = 0;
	for (int i = 0; i < 5; i++)
		if (w[i] == augen) n++;
	return n;
}

// gibt 0 zurück, wenn der Wurf nicht passt
int punkte(int code)
{
	if (code <= 6) return code * anzahl(code);
	if (code == 15) return w[0] + w[1] + w[2] + w[3] + w[4];
	for (int a = 1; a <= 6; a++)
	{
		if (code == 10 && anzahl(a) >= 3) return a * anzahl(a);
		if (code == 11 && anzahl(a) >= 4) return a * anzahl(a);
		if (code == 16 && anzahl(a) == 5) return 50;
		bool vier = anzahl(a) && anzahl(a + 1) && anzahl(a + 2) && anzahl(a + 3);
		if (code == 13 && vier) return 30;
		if (code == 14 && vier && anzahl(a + 4)) return 40;
		for (int b = 1; b <= 6; b++)
			if (code == 12 && anzahl(a) == 3 && anzahl(b) == 2) return 25;
	}
	return 0;
}

int main()
{
	srand(time(0));
	cout << "KNIFFEL - zwei Spieler, 13 Runden, q beendet das Spiel" << endl;
	for (int zug = 0; zug < 26; zug++)
	{
		int s = zug % 2;
		cout << endl << "Spieler " << char('A' + s) << " ist dran (Runde " << zug / 2 + 1 << ")" << endl;
		for (int i = 0; i < 5; i++) w[i] = rand() % 6 + 1;
		zeige();

		cout << "Welche Würfel neu werfen? Positionen mit Komma, z.B. 2,4,5 (0 = keinen)" << endl;
		string eingabe = lies();
		bool neu[5] = {false}, geworfen = false;
		for (char c : eingabe)
			if (c >= '1' && c <= '5') neu[c - '1'] = geworfen = true;
		if (geworfen)
		{
			for (int i = 0; i < 5; i++)
				if (neu[i]) w[i] = rand() % 6 + 1;
			zeige();
			cout << "Dieselben Würfel noch einmal werfen? 1 = ja, 0 = nein" << endl;
			if (lies() == "1")
			{
				for (int i = 0; i < 5; i++)
					if (neu[i]) w[i] = rand() % 6 + 1;
				zeige();
			}
		}

		cout << "Noch frei:" << endl;
		for (int c = 1; c <= 16; c++)
			if (feld[c] != "" && !belegt[s][c]) cout << "  (" << c << ") " << feld[c] << endl;
		cout << "  (17) Kniffel-Bonus" << endl << "  (19) Aussetzen" << endl;

		while (true)
		{
			cout << "Bitte Nummer des Feldes eingeben:" << endl;
			int code = atoi(lies().c_str());
			if (code == 19) break;
			if (code == 17)
			{
				if (hatKniffel[s] && punkte(16) > 0)
				{
					summe[s] += 100;
					break;
				}
				cout << "Kein Bonus möglich." << endl;
			}
			else if (code < 1 || code > 16 || feld[code] == "")
				cout << "Ungültige Eingabe!" << endl;
			else if (belegt[s][code])
				cout << "Das Feld ist schon belegt!" << endl;
			else if (punkte(code) == 0)
				cout << "Der Wurf passt nicht zu diesem Feld." << endl;
			else
			{
				summe[s] += punkte(code);
				belegt[s][code] = true;
				if (code == 16) hatKniffel[s] = true;
				break;
			}
		}
		cout << "Spielstand A gegen B: " << summe[0] << " : " << summe[1] << endl;
	}
	cout << endl << "Endstand: Spieler A " << summe[0] << " Punkte, Spieler B " << summe[1] << " Punkte" << endl;
	if (summe[0] > summe[1]) cout << "Spieler A hat gewonnen." << endl;
	else if (summe[1] > summe[0]) cout << "Spieler B hat gewonnen." << endl;
	else cout << "Unentschieden." << endl;
	sterne();
	return 0;
}
