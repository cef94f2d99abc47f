/* Kniffel bei Oma. Positionen gibt man einzeln ein, weil scanf sonst spinnt. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct Wuerfel { int augen; int locker; } w[5];
int block[2][20];
int kuchen[2];
char *wer[2] = {"Oma", "Enkel"};
char *feld[17] = {"", "Einser", "Zweier", "Dreier", "Vierer", "Fuenfer", "Sechser", "", "", "",
    "Dreierpasch", "Viererpasch", "Full House", "Kleine Strasse", "Grosse Strasse", "Kniffel", "Chance"};
char *spruch[] = {"Nimm dir noch einen Keks, Kind.", "Die Kuckucksuhr schlaegt 4.",
    "Nicht so doll, die gute Tischdecke!", "Opa schnarcht nebenan.", "Der Kaffee ist gleich durch."};

int zahl(void)
{
    char z[80];
    int n;
    if (!fgets(z, 80, stdin)) exit(0);
    if (sscanf(z, "%d", &n) != 1) return -1;
    return n;
}

void becher(void)
{
    char *oben[]  = {"", "     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    char *mitte[] = {"", "  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    char *unten[] = {"", "     ", "    o", "    o", "o   o", "o   o", "o   o"};
    int i, j;
    for (i = 0; i < 5; i++)
        if (w[i].locker) w[i].augen = rand() % 6 + 1;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4 - i; j++)
            if (w[j].augen > w[j + 1].augen) {
                struct Wuerfel h = w[j]; w[j] = w[j + 1]; w[j + 1] = h;
            }
    puts("klapper klapper...");
    for (i = 0; i < 5; i++) printf(" .-------. ");
    puts("");
    for (i = 0; i < 5; i++) printf(" | %s | ", oben[w[i].augen]);
    puts("");
    for (i = 0; i < 5; i++) printf(" | %s | ", mitte[w[i].augen]);
    puts("");
    for (i = 0; i < 5; i++) printf(" | %s | ", unten[w[i].augen]);
    puts("");
    for (i = 0; i < 5; i++) printf(" '-------' ");
    puts("");
    for (i = 0; i < 5; i++) printf("   Nr. %d   ", i + 1);
    puts("");
}

int wert(int f)
{
    int i, s = 0, lauf = 1, best = 1;
    int a = w[0].augen, b = w[1].augen, c = w[2].augen, d = w[3].augen, e = w[4].augen;
    if (f <= 6) {
        for (i = 0; i < 5; i++) if (w[i].augen == f) s += f;
        return s;
    }
    s = a + b + c + d + e;
    for (i = 1; i < 5; i++) {
        if (w[i].augen == w[i - 1].augen) continue;
        if (w[i].augen == w[i - 1].augen + 1) lauf++; else lauf = 1;
        if (lauf > best) best = lauf;
    }
    if (f == 10 && (a == c || b == d || c == e)) return s;
    if (f == 11 && (a == d || b == e)) return s;
    if (f == 12 && a == b && d == e && a != e && (c == b || c == d)) return 25;
    if (f == 13 && best >= 4) return 30;
    if (f == 14 && best == 5) return 40;
    if (f == 15 && a == e) return 50;
    if (f == 16) return s;
    return 0;
}

int main(void)
{
    int runde, p, i, n, f, welche, ende[2];
    srand(time(NULL));
    memset(block, -1, sizeof block);
    puts("~~~ Sonntag bei Oma: es wird gekniffelt ~~~");
    puts("Wer oben mindestens 63 schafft, kriegt am Schluss 35 dazu.");
    for (runde = 1; runde <= 13; runde++) for (p = 0; p < 2; p++) {
        printf("\n%d. Runde, %s hat den Becher. \"%s\"\n", runde, wer[p], spruch[rand() % 5]);
        for (i = 0; i < 5; i++) w[i].locker = 1;
        becher();
        for (i = 0; i < 5; i++) w[i].locker = 0;
        welche = 0;
        do {
            printf("Welche Nr. soll zurueck in den Becher? (1-5, einzeln, 0 = fertig) ");
            n = zahl();
            if (n >= 1 && n <= 5) { w[n - 1].locker = 1; welche = 1; }
            else if (n != 0) puts("Wie bitte?");
        } while (n != 0);
        if (welche) {
            becher();
            welche = 0;
            for (i = 0; i < 5; i++) if (w[i].locker) {
                do { printf("Nr. %d noch einmal werfen? (1 = ja, 0 = nein) ", i + 1); n = zahl(); } while (n != 0 && n != 1);
                w[i].locker = n;
                welche += n;
            }
            if (welche) becher();
        }
        printf("Noch frei:");
        for (f = 1; f <= 16; f++) if (feld[f][0] && block[p][f] < 0) printf(" %s(%d)", feld[f], f);
        puts(" Extrakniffel(17) Aussetzen(19)");
        for (;;) {
            printf("Wohin damit? Kennzahl des Feldes: ");
            f = zahl();
            if (f == 19) { puts("Ausgesetzt, 0 Punkte."); break; }
            if (f == 17) {
                if (block[p][15] == 50 && wert(15)) { kuchen[p]++; puts("Donnerwetter! 100 Punkte und ein Stueck Kuchen."); break; }
                puts("Geschummelt wird hier nicht.");
            }
            else if (f < 1 || f > 16 || !feld[f][0]) puts("Das steht nicht auf dem Block.");
            else if (block[p][f] >= 0) puts("Da steht doch schon was!");
            else { block[p][f] = wert(f); printf("%s schreibt %d Punkte bei %s auf.\n", wer[p], block[p][f], feld[f]); break; }
        }
    }
    puts("\nOma setzt die Brille auf und rechnet.");
    for (p = 0; p < 2; p++) {
        int ob = 0, un = 100 * kuchen[p];
        for (f = 1; f <= 16; f++) if (block[p][f] > 0) { if (f <= 6) ob += block[p][f]; else un += block[p][f]; }
        ende[p] = ob + un + (ob >= 63 ? 35 : 0);
        printf("%-6s oben %d, Bonus %d, unten %d, macht zusammen %d\n", wer[p], ob, ob >= 63 ? 35 : 0, un, ende[p]);
    }
    if (ende[0] == ende[1]) puts("Unentschieden, beide spuelen ab.");
    else printf("%s muss abspuelen, denn %s hat gewonnen.\n", wer[ende[0] > ende[1]], wer[ende[1] > ende[0]]);
    for (i = 0; i < 10; i++) puts("********************");
    return 0;
}
