/* THE DRAGON'S HOARD (it is yahtzee)
   intro to programming, project 3
   I drew the dice myself, please make the window wide enough */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct hero { char name[40]; int chest[20]; int locked[20]; int gold; };
struct hero party[2];
int bone[5];

char *top[] = {"", "     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
char *mid[] = {"", "  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
char *bot[] = {"", "     ", "    o", "    o", "o   o", "o   o", "o   o"};
char *label[] = {"", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "", "", "",
    "Three of a kind", "Four of a kind", "Full house", "Small straight",
    "Large straight", "Yahtzee", "Chance"};
char *noises[] = {"The dragon snores.", "A bat flies into your helmet.", "Something drips.",
    "One yellow eye opens... and closes.", "Your torch is getting low."};

int getNumber()
{
    char buf[80];
    int n;
    if (fgets(buf, 80, stdin) == NULL) exit(0);
    if (sscanf(buf, "%d", &n) != 1) return -1;
    return n;
}

void drawBones()
{
    int i;
    printf("\n");
    for (i = 0; i < 5; i++) printf(" .-------.");
    printf("\n");
    for (i = 0; i < 5; i++) printf(" | %s |", top[bone[i]]);
    printf("\n");
    for (i = 0; i < 5; i++) printf(" | %s |", mid[bone[i]]);
    printf("\n");
    for (i = 0; i < 5; i++) printf(" | %s |", bot[bone[i]]);
    printf("\n");
    for (i = 0; i < 5; i++) printf(" '-------'");
    printf("\n");
    for (i = 0; i < 5; i++) printf("    (%d)   ", i + 1);
    printf("\n\n");
}

int howMany(int face)
{
    return (bone[0] == face) + (bone[1] == face) + (bone[2] == face) + (bone[3] == face) + (bone[4] == face);
}

int loot(int c)
{
    int f, pair = 0, trip = 0, singles = 0;
    if (c <= 6) return c * howMany(c);
    for (f = 1; f <= 6; f++) {
        if (c == 10 && howMany(f) >= 3) return f * howMany(f);
        if (c == 11 && howMany(f) >= 4) return f * howMany(f);
        if (c == 15 && howMany(f) == 5) return 50;
        if (howMany(f) == 1) singles++;
        if (howMany(f) == 2) pair = 1;
        if (howMany(f) == 3) trip = 1;
    }
    if (c == 12 && pair && trip) return 25;
    if (c == 13)
        for (f = 1; f <= 3; f++)
            if (howMany(f) && howMany(f + 1) && howMany(f + 2) && howMany(f + 3)) return 30;
    if (c == 14 && singles == 5) return 40;
    if (c == 16) return bone[0] + bone[1] + bone[2] + bone[3] + bone[4];
    return 0;
}

void raid(struct hero *h, int night)
{
    int cursed[5] = {0}, any = 0, i, n, got;
    printf("\033[2J\033[H");
    printf("~~~ Night %d ~~~ %s creeps into the cave.\n%s\n", night, h->name, noises[rand() % 5]);
    for (i = 0; i < 5; i++) bone[i] = rand() % 6 + 1;
    drawBones();
    do {
        printf("Which bone shall be cast anew? (one position 1-5, or 0 when thou art done) ");
        n = getNumber();
        if (n >= 1 && n <= 5) { cursed[n - 1] = 1; any = 1; }
        else if (n != 0) printf("Thou hast no such bone.\n");
    } while (n != 0);
    if (any) {
        for (i = 0; i < 5; i++) if (cursed[i]) bone[i] = rand() % 6 + 1;
        drawBones();
        any = 0;
        for (i = 0; i < 5; i++) {
            if (!cursed[i]) continue;
            do {
                printf("Tempt fate with bone %d once more? (1 aye, 0 nay) ", i + 1);
                n = getNumber();
            } while (n != 0 && n != 1);
            if (n) { bone[i] = rand() % 6 + 1; any = 1; }
        }
        if (any) drawBones();
    }
    printf("Thy chests:\n");
    for (i = 1; i <= 16; i++) {
        if (i > 6 && i < 10) continue;
        if (h->locked[i]) printf("  %2d) %-16s sealed, %d gold within\n", i, label[i], h->chest[i]);
        else printf("  %2d) %-16s empty\n", i, label[i]);
    }
    printf("  17) Yahtzee bonus\n  19) Run away (skip)\n");
    while (1) {
        printf("Speak the number of a chest: ");
        n = getNumber();
        if (n == 19) { got = 0; break; }
        if (n == 17) {
            if (h->chest[15] == 50 && loot(15)) { got = 100; break; }
            printf("Thou art not worthy.\n");
        }
        else if (n < 1 || n > 16 || (n > 6 && n < 10)) printf("That is a rock, not a chest.\n");
        else if (h->locked[n]) printf("That chest is sealed already!\n");
        else { got = loot(n); h->chest[n] = got; h->locked[n] = 1; break; }
    }
    h->gold += got;
    if (got == 0) printf("%s leaves with naught but singed eyebrows.\n", h->name);
    else printf("%s makes off with %d gold!\n", h->name, got);
    printf("The purse of %s now holds %d gold.\n", h->name, h->gold);
    printf("Press Enter to make camp...");
    getNumber();
}

int main()
{
    int night, i;
    srand((unsigned)time(NULL));
    strcpy(party[0].name, "The Knight");
    strcpy(party[1].name, "The Wizard");
    printf("Two thieves. Thirteen nights. One dragon.\nPress Enter if thou darest...");
    getNumber();
    for (night = 1; night <= 13; night++) {
        raid(&party[0], night);
        raid(&party[1], night);
    }
    printf("\nTHE DRAGON WAKES! Everybody runs. Back at the inn the gold is counted.\n");
    for (i = 0; i < 2; i++) printf("%s escaped with %d gold.\n", party[i].name, party[i].gold);
    if (party[0].gold == party[1].gold) printf("They split the bill.\n");
    else {
        i = party[1].gold > party[0].gold;
        printf("%s must wash the dishes, whilst the bards sing of the victory of %s.\n", party[!i].name, party[i].name);
    }
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
