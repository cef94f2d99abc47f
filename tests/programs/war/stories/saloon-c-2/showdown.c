/* SHOWDOWN AT THE DUSTY BOOT (it's War)
   We just did linked lists so the hands are linked lists. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct card { int pips; char suit; struct card *next; } card;
typedef struct { char name[40]; card *top; } cowpoke;

cowpoke sheriff, outlaw;
card *pot = NULL;
const char *FACE[] = {"", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

int howmany(card *c) { return c ? 1 + howmany(c->next) : 0; }

void tuck(card **list, card *c)
{
    while (*list) list = &(*list)->next;
    c->next = NULL;
    *list = c;
}

card *pull(card **list, int where)
{
    card *c;
    while (where--) list = &(*list)->next;
    c = *list;
    *list = c->next;
    return c;
}

card *toss(cowpoke *who)
{
    card *c = pull(&who->top, 0);
    tuck(&pot, c);
    return c;
}

void rake(card **from, cowpoke *who)
{
    while (*from) tuck(&who->top, pull(from, rand() % howmany(*from)));
}

void paint(card *l, card *r)
{
    printf("   %-22s%s\n", sheriff.name, outlaw.name);
    printf("   .-------.             .-------.\n");
    printf("   |%-2s     |             |%-2s     |\n", FACE[l->pips], FACE[r->pips]);
    printf("   |   %c   |     vs      |   %c   |\n", l->suit, r->suit);
    printf("   |     %2s|             |     %2s|\n", FACE[l->pips], FACE[r->pips]);
    printf("   '-------'             '-------'\n");
}

int main()
{
    const char *scenery[] = {"A tumbleweed rolls by.", "The piano player hits a sour note.",
        "Somewhere a horse sneezes.", "The 3:10 train is late again.", "The barkeep ducks, just in case."};
    card *deck = NULL, *l, *r;
    cowpoke *quick;
    char said[80];
    int i, j;

    srand(time(NULL));
    for (i = 0; i < 52; i++) {
        l = malloc(sizeof(card));
        l->pips = i / 4 + 2;
        l->suit = "SHDC"[i % 4];
        tuck(&deck, l);
    }
    for (i = 52; i > 0; i--) tuck(i % 2 ? &outlaw.top : &sheriff.top, pull(&deck, rand() % i));

    puts("~~~~~~ SHOWDOWN AT THE DUSTY BOOT ~~~~~~");
    printf("Type yer name, sheriff: ");
    if (!fgets(said, 80, stdin)) said[0] = 0;
    if (sscanf(said, "%12s", sheriff.name) != 1) strcpy(sheriff.name, "Sheriff");
    printf("Type yer name, outlaw: ");
    if (!fgets(said, 80, stdin)) said[0] = 0;
    if (sscanf(said, "%12s", outlaw.name) != 1) strcpy(outlaw.name, "Outlaw");

    while (sheriff.top && outlaw.top) {
        printf("\nHit 1 to DRAW, any other key to skip town: ");
        if (scanf("%79s", said) != 1 || strcmp(said, "1")) {
            puts("Y'all holster up and ride off. Nothin' settled.");
            goto sunset;
        }
        l = toss(&sheriff);
        r = toss(&outlaw);
        paint(l, r);
        while (l->pips == r->pips) {
            puts("STANDOFF!");
            i = howmany(sheriff.top);
            j = howmany(outlaw.top);
            if (i < 4 || j < 4) {
                if (i == j) {
                    puts("Both of 'em plumb out of ammo. Call it a draw.");
                    goto sunset;
                }
                printf("*click* %s ain't got enough cards for a shootout.\n", i < j ? sheriff.name : outlaw.name);
                quick = i < j ? &outlaw : &sheriff;
                rake(i < j ? &sheriff.top : &outlaw.top, quick);
                goto collect;
            }
            for (i = 0; i < 3; i++) { toss(&sheriff); toss(&outlaw); printf("   [###]  bang!          [###]  bang!\n"); }
            l = toss(&sheriff);
            r = toss(&outlaw);
            paint(l, r);
        }
        quick = l->pips > r->pips ? &sheriff : &outlaw;
collect:
        printf("%s rakes in the pot.", quick->name);
        if (rand() % 3 == 0) printf(" %s", scenery[rand() % 5]);
        rake(&pot, quick);
        printf("\nSaddlebags: %s totes %d, %s totes %d\n", sheriff.name, howmany(sheriff.top), outlaw.name, howmany(outlaw.top));
    }
    printf("\nThis town weren't big enough for both. %s is flat busted, and %s wins the whole saloon!\n",
           sheriff.top ? outlaw.name : sheriff.name, sheriff.top ? sheriff.name : outlaw.name);
sunset:
    for (i = 0; i < 10; i++) puts("      ********************");
    return 0;
}
