// Player.cpp
// Author: Imogen Notareal-Person
#include "Player.h"
#include <algorithm>
#include <iostream>
#include <random>

string Card::toString() const
{
	const string NAMES[] = { "Two", "Three", "Four", "Five", "Six", "Seven", "Eight",
		"Nine", "Ten", "Jack", "Queen", "King", "Ace" };
	return NAMES[rank - 2] + " of " + suit;
}

void shuffleCards(vector<Card>& cards)
{
	static random_device rd;
	static mt19937 engine(rd());
	shuffle(cards.begin(), cards.end(), engine);
}

// Moves everything in the pot to this player's won pile
void Player::collect(vector<Card>& pot)
{
	wonPile.insert(wonPile.end(), pot.begin(), pot.end());
	pot.clear();
}

// Precondition: total() > 0
Card Player::draw()
{
	if (hand.empty())
	{
		cout << "(" << name << " shuffles the won pile and picks it up.)" << endl;
		hand.swap(wonPile);
		shuffleCards(hand);
	}
	Card top = hand.back();
	hand.pop_back();
	return top;
}
