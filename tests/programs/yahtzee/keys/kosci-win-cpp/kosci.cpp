// Jan Przykladowy, Podstawy programowania, gra w kosci (Visual Studio)
#include "stdafx.h"
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <windows.h>
using namespace std;

int k[5];
bool zajete[2][20];
bool mial50[2];
int suma[2];

void pokaz()
{
	cout << "Twoje kosci: | ";
	for (int i = 0; i < 5; i++) cout << k[i] << " | ";
	cout << endl;
}
int wczytaj()
{
	string s;
	cin >> s;
	return atoi(s.c_str());
}
void tura(int g)
{
	bool przerzut[5] = {};
	for (int i = 0; i < 5; i++) k[i] = rand() % 6 + 1;
	pokaz();
	int ile;
	do {
		cout << "Ile kosci chcesz przerzucic? (0-5): ";
		ile = wczytaj();
	} while (ile < 0 || ile > 5);
	for (int i = 0; i < ile; i++) {
		cout << "Podaj pozycje kosci (1-5): ";
		int p = wczytaj();
		if (p < 1 || p > 5 || przerzut[p - 1]) { cout << "Zla pozycja\n"; i--; }
		else przerzut[p - 1] = true;
	}
	if (ile > 0) {
		for (int i = 0; i < 5; i++) if (przerzut[i]) k[i] = rand() % 6 + 1;
		pokaz();
		for (int i = 0; i < 5; i++) if (przerzut[i]) {
			cout << "Kosc nr " << i + 1 << " jeszcze raz? 1 - tak, 0 - nie: ";
			if (wczytaj() == 1) k[i] = rand() % 6 + 1;
		}
		pokaz();
	}
	int n[7] = {}, oczka = 0, naj = 1, rozne = 0;
	for (int i = 0; i < 5; i++) { n[k[i]]++; oczka += k[i]; }
	for (int i = 1; i <= 6; i++) { if (n[i] > n[naj]) naj = i; if (n[i]) rozne++; }
	cout << "1. Jedynki\n2. Dwojki\n3. Trojki\n4. Czworki\n5. Piatki\n6. Szostki\n10. Trzy jednakowe\n11. Cztery jednakowe\n"
		"12. Ful\n13. Maly strit\n14. Duzy strit\n15. Yahtzee\n16. Szansa\n17. Premia za Yahtzee\n19. Pomin\n";
	int kod, pkt = 0;
wybor:
	cout << "Wpisz kod kategorii: ";
	kod = wczytaj();
	if (kod >= 1 && kod <= 16 && zajete[g][kod]) { cout << "Juz zajete!\n"; goto wybor; }
	switch (kod) {
	case 1: case 2: case 3: case 4: case 5: case 6: pkt = n[kod] * kod; break;
	case 10: if (n[naj] >= 3) pkt = n[naj] * naj; break;
	case 11: if (n[naj] >= 4) pkt = n[naj] * naj; break;
	case 12: if (n[naj] == 3 && rozne == 2) pkt = 25; break;
	case 13: for (int i = 1; i <= 3; i++) if (n[i] && n[i + 1] && n[i + 2] && n[i + 3]) pkt = 30; break;
	case 14: if (rozne == 5) pkt = 40; break;
	case 15: if (rozne == 1) { pkt = 50; mial50[g] = true; } break;
	case 16: pkt = oczka; break;
	case 17: if (rozne == 1 && mial50[g]) { pkt = 100; break; }
		cout << "Premia sie nie nalezy\n"; goto wybor;
	case 19: break;
	default: cout << "Nie ma takiego kodu\n"; goto wybor;
	}
	if (kod >= 1 && kod <= 16) zajete[g][kod] = true;
	suma[g] += pkt;
	cout << "Zdobywasz " << pkt << " pkt, razem masz " << suma[g] << " pkt." << endl;
}
int main()
{
	srand(time(NULL));
	SetConsoleTitleA("Kosci");
	cout << "GRA W KOSCI dla 2 graczy\n";
	system("pause");
	for (int r = 1; r <= 13; r++) {
		system("cls");
		cout << "\nRunda " << r << "/13 - GRACZ 1\n";
		tura(0);
		cout << "\nRunda " << r << "/13 - GRACZ 2\n";
		tura(1);
		Sleep(1500);
	}
	cout << "\nKONIEC\nGracz 1: " << suma[0] << " pkt\nGracz 2: " << suma[1] << " pkt\n";
	if (suma[0] > suma[1]) cout << "Wygrywa gracz 1\n";
	else if (suma[1] > suma[0]) cout << "Wygrywa gracz 2\n";
	else cout << "Remis\n";
	for (int i = 0; i < 10; i++) cout << "********************\n";
	return 0;
}
