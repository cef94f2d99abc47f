#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
void score(int a, int b, int &s) {
    if (a != b) return;
    if (a == 6) s += 25;
    else if (a == 3) s = 0;
    else s += 5;
}
int main() {
    srand(time(0));
    int you = 0, comp = 0;
    string input;
    cout << "Beat the computer to 50 points by rolling doubles!" << endl;
    while (you < 50 && comp < 50) {
        cout << "Type roll to roll or quit to stop: ";
        cin >> input;
        if (input == "quit") return 0;
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        cout << "You rolled " << a << " and " << b << endl;
        score(a, b, you);
        a = rand() % 6 + 1; b = rand() % 6 + 1;
        cout << "Computer rolled " << a << " and " << b << endl;
        score(a, b, comp);
        cout << "Your score: " << you << "  Computer score: " << comp << endl << endl;
    }
    if (you >= 50) cout << "You win!" << endl;
    else cout << "The computer wins!" << endl;
    return 0;
}
