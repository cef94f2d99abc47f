// Bogumiła Trzmielówna, 5 grudnia, Podstawy programowania, grupa 3
// Gra w kości Pięćdziesiąt. Każdy gracz ma swoją stronę klawiatury.
#include <bits/stdc++.h>
#include "gracz.h"
using namespace std;

string oczka(int n) { return "[" + string(n, 'o') + "]"; }

void gwiazdki(int ile)
{
	if (ile == 0) return;
	cout << setfill('*') << setw(20) << "" << "\n";
	gwiazdki(ile - 1);
}

int main()
{
	srand(time(NULL));
	Gracz g[2] = {{"Zielony", 'a', 'z', 0}, {"Fioletowy", 'l', 'm', 0}};
	map<int, int> nagroda = {{11, 5}, {22, 5}, {44, 5}, {55, 5}, {66, 25}};
	int t = 0;
	char znak;

	while (true) {
		cout << "PIĘĆDZIESIĄT\n 1) Graj\n 2) Zasady\nWybierz 1 lub 2: ";
		if (!(cin >> znak)) return 0;
		if (znak == '1') break;
		if (znak == '2')
			cout << "Rzucacie na zmianę dwiema kostkami. Dwie szóstki dają 25, dwie trójki zerują\n"
			        "wynik, inne dublety dają 5. Kto pierwszy ma 50, wygrywa. Kto się podda, przegrywa.\n\n";
	}
	cout << "Gramy do 50 punktów, liczą się tylko dublety. Zaczyna Zielony.\n";

	while (g[0].punkty < 50 && g[1].punkty < 50) {
		Gracz &ja = g[t % 2];
		cout << "\n" << ja.kolor << " (" << ja.rzut << " = rzut, " << ja.koniec << " = poddaję się): ";
		if (!(cin >> znak)) return 0;
		if (znak == ja.koniec) {
			cout << ja.kolor << " się poddaje. Wygrywa " << g[(t + 1) % 2].kolor << "!\n";
			gwiazdki(10);
			return 0;
		}
		if (znak != ja.rzut) { cout << "To nie twój klawisz!\n"; continue; }

		int lewa = rand() % 6 + 1;
		int prawa = rand() % 6 + 1;
		cout << "Kostki: " << oczka(lewa) << " " << oczka(prawa) << "\n";
		int kod = 10 * lewa + prawa; // obie kostki jako jedna liczba
		if (kod == 33) { ja.punkty = 0; cout << "O kurczę, wszystko przepadło :(\n"; }
		ja.punkty += nagroda[kod];
		cout << "\033[32mZielony ma " << odmien(g[0].punkty) << "\033[0m, \033[35mFioletowy ma " << odmien(g[1].punkty) << "\033[0m\n";
		t++;
	}
	Gracz &mistrz = g[(t - 1) % 2];
	cout << "\nGratulacje! Wygrywa " << mistrz.kolor << " i ma " << odmien(mistrz.punkty) << ". Liczba rzutów: " << t << ".\n";
	gwiazdki(10);
}
