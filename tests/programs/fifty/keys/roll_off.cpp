#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;
int die() { return rand() % 6 + 1; }
int main() {
    srand(time(0));
    string name[2], line;
    int points[2] = {0, 0};
    cout << "FIFTY. Doubles earn points (sixes 25, others 5, threes lose all). Reach 50 to win.\n";
    for (int i = 0; i < 2; i++) { cout << "Name: "; getline(cin, name[i]); }
    int a, b;
    do { a = die(); b = die(); cout << name[0] << " throws " << a << ", " << name[1] << " throws " << b << endl; } while (a == b);
    int up = a > b ? 1 : 0;
    cout << "The lower die starts.\n";
    for (;; up = 1 - up) {
        cout << "\n" << name[up] << " (" << points[up] << " pts): press Enter for the first die, or Q to quit ";
        getline(cin, line);
        if (line == "Q") { cout << "Loser: " << name[up] << "  Winner: " << name[1 - up] << endl; break; }
        a = die();
        cout << "-> " << a << "\nPress Enter for the second die ";
        getline(cin, line);
        b = die();
        cout << "-> " << b << endl;
        if (a == b) points[up] = a == 3 ? 0 : points[up] + (a == 6 ? 25 : 5);
        cout << name[up] << " now has " << points[up] << endl;
        if (points[up] >= 50) { cout << "Winner: " << name[up] << " (" << points[up] << ")\n"; break; }
    }
    cout << "Press Enter to finish";
    getline(cin, line);
    for (int i = 0; i < 10; i++) cout << string(20, '*') << endl;
}
