// Pretend Pupil
// 9/30/2026
// ENGR 120 section 007
// This program is the dice game Fifty. Two people race to 50 by rolling doubles.
#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;

// Rolls for one player and changes their score
void takeTurn(int &score)
{
    int first = rand() % 6 + 1, second = rand() % 6 + 1;
    cout << "\nYou threw [" << first << "] [" << second << "]\n";

    if (first != second)
        cout << "No match, tough luck.\n";
    else if (first == 3)
    {
        cout << "OUCH! Back to zero.\n";
        score = 0;
    }
    else
    {
        int gained = (first == 6) ? 25 : 5;
        cout << "A match! +" << gained << "\n";
        score += gained;
    }
}

int main()
{
    srand((unsigned)time(0));
    int scoreOne = 0, scoreTwo = 0, turnCount = 0;

    cout << "F I F T Y\nWould you like to see the rules? (y/n) ";
    char key = _getch();
    if (key == 'y' || key == 'Y')
    {
        cout << "\nRoll two dice on your turn. Two 6s = 25 points, two 3s = lose all your points,\n"
             << "any other pair = 5 points. Get to 50 first to win. Quitters lose!\n";
        system("pause");
    }

    // keep going until somebody has fifty
    while (scoreOne < 50 && scoreTwo < 50)
    {
        int player = turnCount % 2 + 1;
        do
        {
            cout << "\n\nPLAYER " << player << " - press R to roll, X to exit ";
            key = tolower(_getch());
        } while (key != 'r' && key != 'x');

        if (key == 'x')
        {
            cout << "\nPLAYER " << 3 - player << " WINS by forfeit\n";
            break;
        }
        takeTurn(player == 1 ? scoreOne : scoreTwo);
        cout << "+----------+----------+\n| Player 1 | Player 2 |\n";
        cout << "| " << setw(8) << scoreOne << " | " << setw(8) << scoreTwo << " |\n+----------+----------+\n";
        turnCount++;
    }

    if (scoreOne >= 50) cout << "CONGRATULATIONS PLAYER 1! Final score: " << scoreOne << endl;
    if (scoreTwo >= 50) cout << "CONGRATULATIONS PLAYER 2! Final score: " << scoreTwo << endl;

    // end banner
    for (int row = 1; row <= 10; row++)
        cout << "\t" << string(20, '*') << endl;
    system("PAUSE");
    return 0;
}
