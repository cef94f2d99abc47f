// Sample Student, COSC 1436, War against the computer
#include <iostream>
#include <vector>
#include <string>
#include <ctime>
#include <cstdlib>
#include <windows.h>
using namespace std;

const string RANKS = "23456789TJQKA";
vector<string> mine, cpu, middle;

string flip(vector<string>& hand)
{
    string card = hand.back();
    hand.pop_back();
    middle.push_back(card);
    return card;
}

int main()
{
    vector<string> deck;
    string name, key;
    srand(time(0));
    for (char suit : string("cdhs"))
        for (char rank : RANKS)
            deck.push_back(string(1, rank) + suit);
    while (!deck.empty())
    {
        int pick = rand() % deck.size();
        if (mine.size() < 26) mine.push_back(deck[pick]);
        else cpu.push_back(deck[pick]);
        deck.erase(deck.begin() + pick);
    }
    cout << "Please enter your name: ";
    getline(cin, name);
    cout << "Good luck " << name << "! T means ten.\n";

    while (mine.size() > 0 && cpu.size() > 0)
    {
        cout << "Enter 1 to flip a card. Enter any other key to give up. ";
        getline(cin, key);
        if (key != "1") break;
        system("cls");
        string myCard = flip(mine), cpuCard = flip(cpu);
        cout << "You flipped " << myCard << " and the computer flipped " << cpuCard << endl;
        while (myCard[0] == cpuCard[0] && !mine.empty() && !cpu.empty())
        {
            cout << "I declare war! Press Enter to put down your cards.";
            getline(cin, key);
            // both put down the same amount if somebody is low
            int down = 3;
            if ((int)mine.size() - 1 < down) down = mine.size() - 1;
            if ((int)cpu.size() - 1 < down) down = cpu.size() - 1;
            for (int i = 0; i < down; i++) { flip(mine); flip(cpu); }
            Sleep(500);
            myCard = flip(mine);
            cpuCard = flip(cpu);
            cout << "\nYou flipped " << myCard << " and the computer flipped " << cpuCard << endl;
        }
        int me = RANKS.find(myCard[0]), them = RANKS.find(cpuCard[0]);
        if (me == them && mine.empty() && cpu.empty()) break;
        if (me > them || (me == them && cpu.empty()))
        {
            cout << "You win this hand!\n";
            mine.insert(mine.begin(), middle.begin(), middle.end());
        }
        else
        {
            cout << "You lose this hand.\n";
            cpu.insert(cpu.begin(), middle.begin(), middle.end());
        }
        middle.clear();
        cout << "Your deck: " << mine.size() << "   Computer's deck: " << cpu.size() << "\n\n";
    }
    if (mine.empty() && cpu.empty()) cout << "Nobody has cards, tie game.\n";
    else if (cpu.empty()) cout << "The computer is out of cards. You won the game!\n";
    else if (mine.empty()) cout << "You are out of cards. The computer won the game!\n";
    else cout << "Thanks for playing.\n";
    for (int i = 1; i <= 10; i++) cout << "********************\n";
    return 0;
}
