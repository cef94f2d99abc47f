/*************************************
 * Author: Imogen Notareal-Person
 * CSCI 000, Project 3
 * Red and Blue play the card game War
 *************************************/
#include <iostream>
#include "Player.h"

const int FACE_DOWN = 3;

int flip(Player& p, vector<Card>& pot)
{
	Card c = p.draw();
	pot.push_back(c);
	cout << p.getName() << " reveals the " << c.toString() << "." << endl;
	return c.rank;
}

// Returns false if a player could not afford a war
bool battle(Player& red, Player& blue)
{
	vector<Card> pot;
	int redRank = flip(red, pot);
	int blueRank = flip(blue, pot);

	while (redRank == blueRank)
	{
		cout << "*** I DECLARE WAR ***" << endl;
		if (red.total() <= FACE_DOWN || blue.total() <= FACE_DOWN)
			return false;
		for (int i = 0; i < FACE_DOWN; i++)
		{
			pot.push_back(red.draw());
			pot.push_back(blue.draw());
		}
		cout << "Both armies place three cards face down..." << endl;
		redRank = flip(red, pot);
		blueRank = flip(blue, pot);
	}

	Player& victor = (redRank > blueRank) ? red : blue;
	cout << victor.getName() << " wins the battle and captures " << pot.size() << " cards!" << endl;
	victor.collect(pot);
	return true;
}

int main()
{
	Player red("Red"), blue("Blue");
	vector<Card> deck;
	for (string suit : { "Clubs", "Diamonds", "Hearts", "Spades" })
		for (int r = 2; r <= 14; r++)
			deck.push_back({ r, suit });
	shuffleCards(deck);
	for (int i = 0; i < 52; i += 2)
	{
		red.receive(deck[i]);
		blue.receive(deck[i + 1]);
	}

	string line;
	cout << string(40, '*') << "\n*           WELCOME TO WAR!            *\n" << string(40, '*') << endl;
	cout << "The Red army and the Blue army start with 26 cards each.\n"
		<< "An Ace beats a King, and a Two beats nothing. Capture all 52 to win!\n\n"
		<< "Press Enter to deal the cards...";
	getline(cin, line);

	bool retreated = false;
	while (red.total() > 0 && blue.total() > 0)
	{
		cout << "\nEnter 1 to attack, or anything else to retreat (quit): ";
		getline(cin, line);
		if (line != "1")
		{
			retreated = true;
			break;
		}
		if (!battle(red, blue))
		{
			cout << "There are not enough cards to fight it: Red has " << red.total()
				<< " left and Blue has " << blue.total() << " left." << endl;
			break;
		}
		cout << "Red's army:  " << red.total() << " cards" << endl;
		cout << "Blue's army: " << blue.total() << " cards" << endl;
	}

	if (retreated)
		cout << "A ceasefire has been called. Thanks for playing!" << endl;
	else if (red.total() > blue.total())
		cout << "Blue has been defeated. Red wins the game!" << endl;
	else if (blue.total() > red.total())
		cout << "Red has been defeated. Blue wins the game!" << endl;
	else
		cout << "The game is a draw." << endl;

	for (int i = 0; i < 10; i++)
		cout << string(20, '*') << endl;
	return 0;
}
