// Sample Student of Camelot
// CPSC 121 - War of the Roses (Visual Studio)
#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

const string RANK[] = { "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace" };
const string SUIT[] = { "Clubs", "Diamonds", "Hearts", "Spades" };

void mix(vector<int>& cards)
{
	for (int i = (int)cards.size() - 1; i > 0; i--)
		swap(cards[i], cards[rand() % (i + 1)]);
}

class House
{
public:
	string name;
	vector<int> hand, spoils;
	int strength() { return (int)(hand.size() + spoils.size()); }
	int send(vector<int>& field, bool faceUp)
	{
		if (hand.empty())
		{
			hand.swap(spoils);
			mix(hand);
			cout << "(" << name << " rallies its won pile.)\n";
		}
		int card = hand.back();
		hand.pop_back();
		field.push_back(card);
		if (faceUp)
			cout << "Forth rides the " << RANK[card % 13] << " of " << SUIT[card / 13] << " for " << name << ".\n";
		return card % 13;
	}
};

int main()
{
	srand((unsigned)time(NULL));
	House york, lancaster;
	york.name = "York";
	lancaster.name = "Lancaster";
	string order;
	do
	{
		cout << "THE WAR OF THE ROSES\nB) Begin the campaign\nH) Hear the laws of battle\nType B or H: ";
		getline(cin, order);
		if (order == "H" || order == "h")
			cout << "The higher card captures both, aces high. A tie means war.\n";
	} while (order != "B" && order != "b");

	vector<int> deck;
	for (int i = 0; i < 52; i++) deck.push_back(i);
	mix(deck);
	for (int i = 0; i < 52; i++) (i % 2 ? lancaster : york).hand.push_back(deck[i]);

	bool draw = false;
	while (york.strength() > 0 && lancaster.strength() > 0)
	{
		cout << "\nThy command, my liege? (1 to charge, any other key to retreat) ";
		getline(cin, order);
		if (order != "1") break;

		vector<int> field;
		int white = york.send(field, true);
		int red = lancaster.send(field, true);
		while (white == red)
		{
			cout << "Evenly matched! To WAR!\n";
			if (york.strength() < 4 || lancaster.strength() < 4)
			{
				draw = york.strength() == lancaster.strength();
				if (draw) break;
				House& weak = york.strength() < lancaster.strength() ? york : lancaster;
				cout << weak.name << " hath too few cards to wage war, and yields.\n";
				while (weak.strength() > 0) weak.send(field, false);
				white = york.strength();
				red = lancaster.strength();
				break;
			}
			for (int i = 0; i < 3; i++) { york.send(field, false); lancaster.send(field, false); }
			cout << "Each house hides three cards in ambush.\n";
			white = york.send(field, true);
			red = lancaster.send(field, true);
		}
		if (draw) break;
		House& victor = white > red ? york : lancaster;
		victor.spoils.insert(victor.spoils.end(), field.begin(), field.end());
		cout << victor.name << " captures " << field.size() << " cards.\n";
		for (House* h : { &york, &lancaster })
			cout << h->name << ": " << h->strength() << " cards (" << h->hand.size() << " in hand, " << h->spoils.size() << " won)\n";
	}

	if (draw) cout << "Neither house can fight on. 'Tis a draw.\n";
	else if (york.strength() == 0) cout << "Lancaster wins the crown!\n";
	else if (lancaster.strength() == 0) cout << "York wins the crown!\n";
	else cout << "A truce is called.\n";
	for (int i = 0; i < 10; i++) cout << "********************" << endl;
	system("pause");
	return 0;
}
