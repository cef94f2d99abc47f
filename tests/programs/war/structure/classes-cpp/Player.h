// Player.h
// Author: Imogen Notareal-Person
#ifndef PLAYER_H
#define PLAYER_H
#include <string>
#include <vector>
using namespace std;

struct Card
{
	int rank;
	string suit;
	string toString() const;
};

class Player
{
public:
	Player(string n) { name = n; }
	string getName() const { return name; }
	int total() const { return hand.size() + wonPile.size(); }
	void receive(Card c) { hand.push_back(c); }
	void collect(vector<Card>& pot);
	Card draw();
private:
	string name;
	vector<Card> hand;
	vector<Card> wonPile;
};

void shuffleCards(vector<Card>& cards);
#endif
