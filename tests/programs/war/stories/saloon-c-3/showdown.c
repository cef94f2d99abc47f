/* SHOWDOWN AT THE RUSTY SPUR
   War, but with cowboys. We just learned linked lists so the hands are linked lists. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

typedef struct node { int pips; char suit; struct node *next; } node;

node *sheriff, *bandit, *bar;
char sname[40], bname[40];
char *face[] = {"", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
char *scenery[] = {"A tumbleweed rolls past the door.", "The piano player ducks.",
    "Somebody's horse looks in the window.", "The barkeep wipes the same glass again.",
    "The clock strikes 12. It always does, it's broke."};

int howmany(node *n) { return n ? 1 + howmany(n->next) : 0; }

node *pull(node **h) { node *n = *h; *h = n->next; n->next = NULL; return n; }

void tack(node **h, node *n) { while (*h) h = &(*h)->next; *h = n; }

/* takes a random card out of a list, this is also how I shuffle */
node *pluck(node **h)
{
    int k = rand() % howmany(*h);
    while (k--) h = &(*h)->next;
    return pull(h);
}

void picture(node *a, node *b)
{
    printf("   %-18s%s\n", sname, bname);
    printf("   .-------.         .-------.\n");
    printf("   |%-2s     |         |%-2s     |\n", face[a->pips], face[b->pips]);
    printf("   |   %c   |   vs    |   %c   |\n", a->suit, b->suit);
    printf("   |     %2s|         |     %2s|\n", face[a->pips], face[b->pips]);
    printf("   '-------'         '-------'\n");
}

void rake(node **h) { while (bar) tack(h, pluck(&bar)); }

void askname(char *job, char *into)
{
    printf("Type a name for the %s: ", job);
    if (!fgets(into, 40, stdin)) into[0] = 0;
    into[strcspn(into, "\r\n")] = 0;
    if (!into[0]) strcpy(into, job);
}

int main()
{
    char said[100];
    int i, j;
    node *a, *b;
    srand(time(0));
    for (i = 0; i < 52; i++) {
        a = calloc(1, sizeof(node));
        a->pips = i / 4 + 2;
        a->suit = "SHDC"[i % 4];
        tack(&bar, a);
    }
    while (bar) { tack(&sheriff, pluck(&bar)); tack(&bandit, pluck(&bar)); }

    system("cls");
    printf("~~~ SHOWDOWN AT THE RUSTY SPUR ~~~\nThis deck ain't big enough for the both of us.\n\n");
    askname("Sheriff", sname);
    askname("Bandit", bname);

    while (sheriff && bandit) {
        printf("\nType 1 to DRAW, partner (anything else to skip town): ");
        if (!fgets(said, 100, stdin) || atoi(said) != 1) break;
        system("cls");
        if (rand() % 3 == 0) printf("%s\n\n", scenery[rand() % 5]);
again:
        a = pull(&sheriff); b = pull(&bandit);
        picture(a, b);
        tack(&bar, a); tack(&bar, b);
        if (a->pips > b->pips) {
            printf("%s was quicker and rakes in %d.\n", sname, howmany(bar));
            rake(&sheriff);
        } else if (b->pips > a->pips) {
            printf("%s was quicker and rakes in %d.\n", bname, howmany(bar));
            rake(&bandit);
        } else {
            printf("STANDOFF!\n");
            Sleep(300);
            i = howmany(sheriff); j = howmany(bandit);
            if (i >= 4 && j >= 4) {
                for (i = 0; i < 3; i++) { tack(&bar, pull(&sheriff)); tack(&bar, pull(&bandit)); }
                printf("   [#][#][#]         [#][#][#]\n");
                goto again;
            }
            printf("Click. Click. Not enough ammo for a standoff.\n");
            if (i <= j) { tack(&bar, sheriff); sheriff = NULL; }
            if (j <= i) { tack(&bar, bandit); bandit = NULL; }
            if (sheriff) rake(&sheriff);
            if (bandit) rake(&bandit);
        }
        printf("Saddlebags -- %s: %d   %s: %d\n", sname, howmany(sheriff), bname, howmany(bandit));
    }

    if (sheriff && bandit) printf("Y'all come back now.\n");
    else if (!sheriff && !bandit) printf("Both bite the dust. It's a draw.\n");
    else printf("\n%s bites the dust, and %s rides into the sunset a winner.\n",
                sheriff ? bname : sname, sheriff ? sname : bname);
    for (i = 0; i < 10; i++) printf("     ********************\n");
    system("pause");
    return 0;
}
