/* Guerra, come la giochiamo a casa la domenica. Chi perde sparecchia. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct nodo { int valore, seme; struct nodo *succ; } *Lista;

char *VALORI[] = {"", "", "due", "tre", "quattro", "cinque", "sei", "sette", "otto",
                  "nove", "dieci", "fante", "donna", "re", "asso"};
char *SEMI[] = {"cuori", "quadri", "fiori", "picche"};
char *CHI[] = {"Nonna", "Nipote"};
char *CUCINA[] = {"Il sugo borbotta sul fuoco.", "Qualcuno ha finito i cannoli.",
                  "Lo zio russa sul divano.", "Mangia, che sei sciupato!",
                  "Sale il caffe' nella moka."};
Lista mano[2], prese[2], tavolo;

int conta(Lista l) { return l ? 1 + conta(l->succ) : 0; }
int totale(int g) { return conta(mano[g]) + conta(prese[g]); }

void sposta(Lista *da, Lista *a)
{
    Lista n = *da;
    *da = n->succ;
    n->succ = *a;
    *a = n;
}

/* stacca un nodo a caso finche' la lista non e' vuota */
void mescola(Lista *da, Lista *a)
{
    while (*da) {
        Lista *p = da;
        int salti = rand() % conta(*da);
        while (salti--) p = &(*p)->succ;
        sposta(p, a);
    }
}

void cala(int g)
{
    if (!mano[g]) {
        printf("   (%s rimescola le sue prese)\n", CHI[g]);
        mescola(&prese[g], &mano[g]);
    }
    sposta(&mano[g], &tavolo);
}

int scopri(int g)
{
    int v;
    cala(g);
    v = tavolo->valore;
    printf("%s scopre %s%s di %s\n", CHI[g], v == 14 || v == 8 ? "l'" : v == 12 ? "la " : "il ",
           VALORI[v], SEMI[tavolo->seme]);
    return v;
}

int main()
{
    Lista nuovo = NULL, mazzo = NULL;
    char riga[100];
    int i, a, b, g;
    srand(time(NULL));
    for (i = 0; i < 52; i++) {
        Lista n = malloc(sizeof *n);
        n->valore = i % 13 + 2; n->seme = i / 13; n->succ = nuovo;
        nuovo = n;
    }
    mescola(&nuovo, &mazzo);
    for (i = 0; i < 52; i++) sposta(&mazzo, &mano[i % 2]);
    puts("~~~ GUERRA DOPO PRANZO ~~~\nNonna contro Nipote. Chi perde sparecchia.");

    while (totale(0) && totale(1)) {
        printf("\nNel mazzetto: Nonna %d, Nipote %d\n", totale(0), totale(1));
        printf("Scrivi 1 per un'altra mano, qualsiasi altra cosa per alzarti da tavola: ");
        if (!fgets(riga, sizeof riga, stdin) || strcmp(riga, "1\n")) {
            puts("Vai gia' via? Portati almeno le polpette.");
            goto fine;
        }
        a = scopri(0);
        b = scopri(1);
        while (a == b) {
            puts("Mamma mia, e' guerra!");
            if (totale(0) < 4 || totale(1) < 4) {
                if (totale(0) == totale(1)) {
                    puts("Carte finite per tutti e due: pareggio.");
                    goto fine;
                }
                g = totale(0) > totale(1) ? 0 : 1;
                printf("%s non ha abbastanza carte per la guerra.\n", CHI[1 - g]);
                mescola(&mano[1 - g], &prese[g]);
                mescola(&prese[1 - g], &prese[g]);
                mescola(&tavolo, &prese[g]);
                goto vittoria;
            }
            for (i = 0; i < 6; i++) cala(i % 2);
            puts("Tre coperte a testa, e poi...");
            a = scopri(0);
            b = scopri(1);
        }
        g = a > b ? 0 : 1;
        printf("Piglia tutto %s.\n", CHI[g]);
        while (tavolo) sposta(&tavolo, &prese[g]);
        if (rand() % 3 == 0) puts(CUCINA[rand() % 5]);
    }
vittoria:
    printf("\nNel mazzetto: Nonna %d, Nipote %d\n", totale(0), totale(1));
    g = totale(0) ? 0 : 1;
    printf("%s vince la partita, e a %s tocca sparecchiare.\n", CHI[g], CHI[1 - g]);
fine:
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
