// War, kept as a set of books. I am an accounting major and this made it make sense.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

queue<int> acme, zenith;
vector<int> escrow;
int entryNo, disputes, biggest;

string ticker(int c) {
	const string r[] = {"2","3","4","5","6","7","8","9","10","J","Q","K","A"};
	return r[c / 4] + "cdhs"[c % 4];
}
int post(queue<int> &firm) {
	escrow.push_back(firm.front());
	firm.pop();
	return escrow.back();
}
void mixEscrow() {
	for (int i = escrow.size() - 1; i > 0; i--) swap(escrow[i], escrow[rand() % (i + 1)]);
}
void rule() { cout << "+-----------------+----------+----------+\n"; }
void row(string memo, string a, string z) {
	cout << "| " << left << setw(16) << memo << "|" << right << setw(9) << a << " |" << setw(9) << z << " |\n";
}
// Losses go in parentheses.
string change(int n) { return n < 0 ? "(" + to_string(-n) + ")" : to_string(n); }

void fiscalYear() {
	acme = zenith = queue<int>();
	escrow.clear();
	entryNo = disputes = biggest = 0;
	for (int c = 0; c < 52; c++) escrow.push_back(c);
	mixEscrow();
	for (int c = 0; c < 52; c++) (c < 26 ? acme : zenith).push(escrow[c]);

	while (!acme.empty() && !zenith.empty()) {
		string key;
		cout << "\nEnter 1 to play the next turn, or any other key to close the books: ";
		cin >> key;
		if (key != "1") {
			cout << "Books closed early. No opinion is issued.\n";
			return;
		}
		escrow.clear();
		int openA = acme.size(), openZ = zenith.size();
		cout << "JOURNAL ENTRY " << setfill('0') << setw(4) << ++entryNo << setfill(' ') << "\n";
		rule(); row("", "Acme", "Zenith"); rule();
		row("Opening cards", to_string(openA), to_string(openZ));
		int a = post(acme), z = post(zenith);
		row("Card played", ticker(a), ticker(z));
		bool insolvent = false;
		while (a / 4 == z / 4) {
			disputes++;
			if (acme.size() < 4 || zenith.size() < 4) { insolvent = true; break; }
			for (int i = 0; i < 3; i++) { post(acme); post(zenith); }
			row("WAR: collateral", "XX XX XX", "XX XX XX");
			a = post(acme); z = post(zenith);
			row("WAR: card played", ticker(a), ticker(z));
		}
		bool acmeGains = a / 4 > z / 4;
		if (insolvent) {
			if (acme.size() == zenith.size()) {
				rule();
				cout << "Neither firm can fund the war. The game is a draw.\n";
				return;
			}
			acmeGains = acme.size() > zenith.size();
			row("WAR: unfunded", acmeGains ? "" : "DEFAULT", acmeGains ? "DEFAULT" : "");
			queue<int> &broke = acmeGains ? zenith : acme;
			while (!broke.empty()) post(broke);
		}
		mixEscrow();
		for (int c : escrow) (acmeGains ? acme : zenith).push(c);
		biggest = max(biggest, (int)escrow.size());
		row("Gain (loss)", change((int)acme.size() - openA), change((int)zenith.size() - openZ));
		rule();
		row("Closing cards", to_string(acme.size()), to_string(zenith.size()));
		rule();
	}
	cout << "\nANNUAL REPORT\n  Entries posted ..... " << entryNo << "\n  Wars ............... " << disputes
	     << "\n  Largest deal ....... " << biggest
	     << "\n  Bankrupt ........... " << (acme.empty() ? "Acme" : "Zenith")
	     << "\n  Winner ............. " << (acme.empty() ? "Zenith" : "Acme") << "\n";
}

int main() {
	srand(time(0));
	string pick;
	do {
		cout << "HOSTILE TAKEOVER (War)\n  P) Play\n  R) Read the rules\nType P or R: ";
		if (!(cin >> pick)) return 0;
		if (pick == "R" || pick == "r")
			cout << "Each firm opens with 26 cards. High card takes both, aces high.\nA tie is a war: 3 cards of collateral, then one more.\n\n";
	} while (pick != "P" && pick != "p");
	do {
		fiscalYear();
		cout << "Play another fiscal year? (y/n): ";
	} while (cin >> pick && (pick == "y" || pick == "Y"));
	cout << "\n";
	for (int i = 0; i < 10; i++) cout << setfill('*') << setw(20) << "" << endl;
}
