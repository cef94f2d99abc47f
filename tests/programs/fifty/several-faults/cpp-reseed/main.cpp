// Elena Popov
// CS 120 Fifty
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
    int scores[2] = {0, 0};
    bool over = false;
    char ans;
    cout << "Fifty is a dice game for 2. Doubles score points, first to fifty wins.\n";
    while (!over) {
        for (int p = 0; p < 2 && !over; p++) {
            cout << "\nPlayer " << p + 1 << " roll? (Y/N): ";
            cin >> ans;
            if (ans == 'N' || ans == 'n') { over = true; break; }
            srand(time(NULL));
            int d1 = rand() % 6 + 1;
            int d2 = rand() % 6 + 1;
            cout << "Dice one = " << d1 << " Dice two = " << d2 << "\n";
            if (d1 == 3 && d2 == 3) scores[p] = 0;
            if (d1 == 6 && d2 == 6) scores[p] += 25;
            else if (d1 == d2) scores[p] += 5;
            cout << "Total = " << scores[p] << "\n";
            if (scores[p] >= 50) {
                cout << "Player " << p + 1 << " wins, final score " << scores[p] << "\n";
                over = true;
            }
        }
    }
    for (int i = 0; i < 10; i++) cout << "********************\n";
}
