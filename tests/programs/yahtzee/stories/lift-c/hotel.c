/* Hotel Yahtzee. The box codes skip numbers like the floors in a hotel,
   so I made it a lift. The dice use the lift's digital display. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct guest { const char *name; unsigned long visited; int miles, gotFifty; };
const char *seg[3][7] = {
    {"", "   ", " _ ", " _ ", "   ", " _ ", " _ "},
    {"", "  |", " _|", " _|", "|_|", "|_ ", "|_ "},
    {"", "  |", "|_ ", " _|", "  |", " _|", "|_|"}};
const char *floorName[20] = {0, "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", 0, 0, 0,
    "Three of a kind", "Four of a kind", "Full house", "Small straight", "Large straight",
    "Yahtzee", "Chance", "Yahtzee bonus", 0, "Skip (roof)"};
const char *noise[] = {"Mind the doors.", "Soft jazz is playing.", "Somebody gets in with 2 suitcases.", "The cable creaks a bit."};
int d[5];
char line[100];

void listen(void)
{
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) exit(0);
}

void display(void)
{
    int r, i;
    for (r = 0; r < 3; r++) {
        for (i = 0; i < 5; i++) printf("   %s", seg[r][d[i]]);
        printf("\n");
    }
    printf("\n  display reads %d-%d-%d-%d-%d\n\n", d[0], d[1], d[2], d[3], d[4]);
}

int worth(int f)
{
    int n[7] = {0}, i, sum = 0, top = 1, faces = 0, seen = 0;
    for (i = 0; i < 5; i++) { n[d[i]]++; sum += d[i]; seen |= 1 << (d[i] - 1); }
    for (i = 1; i <= 6; i++) { if (n[i] > n[top]) top = i; if (n[i]) faces++; }
    switch (f) {
    case 10: return n[top] >= 3 ? n[top] * top : 0;
    case 11: return n[top] >= 4 ? n[top] * top : 0;
    case 12: return n[top] == 3 && faces == 2 ? 25 : 0;
    case 13: return (seen & 15) == 15 || (seen & 30) == 30 || (seen & 60) == 60 ? 30 : 0;
    case 14: return faces == 5 ? 40 : 0;
    case 15: return faces == 1 ? 50 : 0;
    case 16: return sum;
    case 17: return faces == 1 ? 100 : 0;
    case 19: return 0;
    }
    return n[f] * f;
}

int main(void)
{
    struct guest g[2] = {{"Room 204", 0, 0, 0}, {"Room 517", 0, 0, 0}}, *p;
    int ride, i, f, lit[5], any;
    srand(time(NULL));
    puts("Welcome to HOTEL YAHTZEE. Two guests, 13 rides each, most miles gets the suite.");
    for (ride = 0; ride < 26; ride++) {
        p = &g[ride % 2];
        printf("\n|<|>|  %s steps in (ride %d). %s\n", p->name, ride / 2 + 1, noise[rand() % 4]);
        for (i = 0; i < 5; i++) d[i] = rand() % 6 + 1;
        display();
        do {
            printf("Press the buttons of the dice to reroll (1-5, like 245), 0 for none: ");
            listen();
        } while (strspn(line, "012345 ,\r\n") != strlen(line));
        for (any = i = 0; i < 5; i++) {
            lit[i] = strchr(line, '1' + i) != NULL;
            if (lit[i]) { d[i] = rand() % 6 + 1; any = 1; }
        }
        if (any) {
            display();
            for (i = 0; i < 5; i++) {
                if (!lit[i]) continue;
                do {
                    printf("Button %d is still lit. 1 = roll it again, 0 = hold: ", i + 1);
                    listen();
                } while (line[0] != '0' && line[0] != '1');
                if (line[0] == '1') d[i] = rand() % 6 + 1;
            }
            display();
        }
        for (f = 19; f > 0; f--)
            if (floorName[f]) printf("   (%2d) %s%s\n", f, floorName[f], p->visited >> f & 1 ? "  - closed" : "");
        for (;;) {
            printf("Which floor, please? Type its number: ");
            listen();
            f = atoi(line);
            if (f < 1 || f > 19 || !floorName[f]) puts("This lift does not stop there.");
            else if (p->visited >> f & 1) puts("You have been there already.");
            else if (f == 17 && !(p->gotFifty && worth(17))) puts("Your key card does not open that floor.");
            else break;
        }
        if (f < 17) p->visited |= 1UL << f;
        if (f == 15 && worth(f)) p->gotFifty = 1;
        p->miles += worth(f);
        printf("\aDing! Floor %d. %s collects %d miles and has %d on the card.\n", f, p->name, worth(f), p->miles);
    }
    puts("\nCHECK-OUT");
    for (i = 0; i < 2; i++) printf("%s leaves with %d miles\n", g[i].name, g[i].miles);
    if (g[0].miles == g[1].miles) puts("You will have to share the suite.");
    else printf("The suite goes to %s. We hope you enjoyed your stay.\n", g[g[1].miles > g[0].miles].name);
    for (i = 0; i < 10; i++) puts("        ********************");
    return 0;
}
