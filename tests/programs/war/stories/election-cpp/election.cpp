// War as a student council election (I am a poli sci major).
// Every card is a seat. We just learned exceptions so the game ends with one.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

enum Party { WAFFLE, PANCAKE };
struct Landslide { Party who; };
struct HungCouncil {};
struct Adjourned {};

const std::string partyName[] = { "Waffle Party", "Pancake Party" };
std::queue<int> bench[2];
std::vector<int> ballotBox;

int clout( int c ) { return c % 13 + 2; }

std::string title( int c )
{
    const char* ranks[] = { "Two", "Three", "Four", "Five", "Six", "Seven", "Eight",
                            "Nine", "Ten", "Jack", "Queen", "King", "Ace" };
    const char* suits[] = { "Clubs", "Diamonds", "Hearts", "Spades" };
    return std::string( ranks[c % 13] ) + " of " + suits[c / 13];
}

int nominate( Party p )
{
    int c = bench[p].front();
    bench[p].pop();
    ballotBox.push_back( c );
    return c;
}

int drawBallot()
{
    int i = std::rand() % ballotBox.size();
    int c = ballotBox[i];
    ballotBox.erase( ballotBox.begin() + i );
    return c;
}

void poll()
{
    for ( int p = 0; p < 2; p++ )
        std::cout << "   " << bench[p].size() * 100 / 52 << "% (" << bench[p].size() << " seats) " << partyName[p] << "\n";
}

Party race( int recounts )
{
    int w = nominate( WAFFLE ), p = nominate( PANCAKE );
    std::cout << "The " << title( w ) << " runs for the Waffle Party, against the "
              << title( p ) << " for the Pancake Party.\n";
    if ( clout( w ) != clout( p ) )
        return clout( w ) > clout( p ) ? WAFFLE : PANCAKE;

    std::cout << "Too close to call! Recount #" << recounts + 1 << " (a war).\n";
    if ( bench[WAFFLE].size() < 4 || bench[PANCAKE].size() < 4 )
    {
        if ( bench[WAFFLE].size() == bench[PANCAKE].size() ) throw HungCouncil();
        Party broke = bench[WAFFLE].size() < bench[PANCAKE].size() ? WAFFLE : PANCAKE;
        std::cout << "The " << partyName[broke] << " cannot afford a recount and concedes.\n";
        while ( !bench[broke].empty() ) nominate( broke );
        return Party( 1 - broke );
    }
    for ( int sealed = 0; sealed < 3; sealed++ )
    {
        nominate( WAFFLE );
        nominate( PANCAKE );
    }
    std::cout << "Sealed envelopes go in the box from both sides.\n";
    return race( recounts + 1 );
}

int main()
{
    const char* promises[] = { "free syrup", "no more 8 am classes", "a 24 hour library",
                               "two more microwaves", "parking that exists" };
    std::srand( std::time( 0 ) );
    for ( int c = 0; c < 52; c++ ) ballotBox.push_back( c );
    for ( int c = 0; c < 52; c++ ) bench[c % 2].push( drawBallot() );

    std::cout << "STUDENT COUNCIL ELECTION\n52 seats, higher card wins the race, and it takes every seat to govern.\n";
    poll();
    try
    {
        for ( ;; )
        {
            std::string motion;
            std::cout << "\nAll in favor of another race, type 1. Any other key adjourns. ";
            if ( !std::getline( std::cin, motion ) ) throw Adjourned();
            if ( motion.empty() ) { std::cout << "No abstaining.\n"; continue; }
            if ( motion != "1" ) throw Adjourned();
            Party elected = race( 0 );
            std::cout << "Called for the " << partyName[elected] << ", who promised " << promises[std::rand() % 5] << ".\n";
            while ( !ballotBox.empty() ) bench[elected].push( drawBallot() );
            poll();
            if ( bench[1 - elected].empty() ) throw Landslide{ elected };
        }
    }
    catch ( Landslide result )
    {
        std::cout << "\nThe " << partyName[1 - result.who] << " thanks its volunteers, says that the real winner is\n"
                  << "democracy, and congratulates the " << partyName[result.who] << " on winning the election.\n";
    }
    catch ( HungCouncil ) { std::cout << "Neither side can afford it. The election is a draw.\n"; }
    catch ( Adjourned ) { std::cout << "Meeting adjourned with no government.\n"; }

    for ( int row = 0; row < 10; row++ ) std::cout << std::string( 20, '*' ) << "\n";
    std::cout << "Paid for by the Committee for Breakfast.\n";
}
