/* Nome: Ottavia Brindelloni
   Data: 14 ottobre 2025
   Corso: Informatica 101, sezione B
   Descrizione: Fifty in pizzeria. Due pizzaioli tirano i dadi,
   ogni punto e' una pizza sfornata. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct pizzaiolo {
    char nome[40];
    int pizze;
    struct pizzaiolo *rivale;
};

const char *PAROLA[] = {"", "uno", "due", "tre", "quattro", "cinque", "sei"};
const char *SCUSE[] = {
    "L'impasto deve ancora lievitare.",
    "E' finita la mozzarella!",
    "Il tavolo 12 ha chiesto l'ananas. Ordine rifiutato.",
    "Manca la legna, il forno e' tiepido.",
    "Il fattorino torna tra 20 minuti."
};

void leggi(char *riga, int quanto)
{
    if (fgets(riga, quanto, stdin) == NULL) exit(0);
    riga[strcspn(riga, "\r\n")] = 0;
}

void regole(void)
{
    puts("A turno si tirano due dadi. Contano solo i doppi:");
    puts(" doppio sei = 25 pizze, doppio tre = bruci tutto e torni a zero,");
    puts(" ogni altro doppio = 5 pizze.");
    puts("Vince chi arriva per primo a 50. Chi abbandona perde.");
}

int main(void)
{
    struct pizzaiolo primo = {"", 0, NULL}, secondo = {"", 0, NULL};
    struct pizzaiolo *alForno = &primo;
    char riga[80];
    int i;

    primo.rivale = &secondo;
    secondo.rivale = &primo;
    srand(time(NULL));

    puts("~~~ PIZZERIA CINQUANTA, dal 1987 ~~~");
    regole();
    printf("Scrivi il nome del primo giocatore: ");
    leggi(primo.nome, 40);
    printf("Scrivi il nome del secondo giocatore: ");
    leggi(secondo.nome, 40);
    if (!primo.nome[0]) strcpy(primo.nome, "Margherita");
    if (!secondo.nome[0]) strcpy(secondo.nome, "Calzone");

    for (;;) {
        int dadoA, dadoB;

        printf("\nTocca a %s\n  1) Rileggi le regole\n  2) Tira i dadi\n  3) Abbandona\nScegli un numero: ", alForno->nome);
        leggi(riga, 80);
        if (atoi(riga) == 1) { regole(); continue; }
        if (atoi(riga) == 3) {
            printf("%s si toglie il grembiule e lascia la vittoria a %s.\n", alForno->nome, alForno->rivale->nome);
            break;
        }
        if (atoi(riga) != 2) { puts("Non e' sul menu."); continue; }

        dadoA = 1 + rand() % 6;
        dadoB = 1 + rand() % 6;
        printf("Sul bancone escono un %s e un %s.\n", PAROLA[dadoA], PAROLA[dadoB]);

        /* le due cifre insieme, cosi' basta uno switch */
        switch (dadoA * 10 + dadoB) {
        case 66: alForno->pizze += 25; puts("Arriva un pullman di turisti! Venticinque pizze!"); break;
        case 33: alForno->pizze = 0; puts("Che fumo... tutto bruciato."); break;
        case 11: case 22: case 44: case 55:
            alForno->pizze += 5; puts("Una bella tavolata: cinque pizze."); break;
        default: puts(SCUSE[rand() % 5]);
        }
        printf("Sfornate: %d pizze per %s, %d pizze per %s\n", primo.pizze, primo.nome, secondo.pizze, secondo.nome);

        if (alForno->pizze >= 50) {
            printf("\nComplimenti %s, hai vinto con %d pizze!\nStasera i piatti li lava %s.\n",
                   alForno->nome, alForno->pizze, alForno->rivale->nome);
            break;
        }
        alForno = alForno->rivale;
    }

    for (i = 0; i < 10; i++) puts("     ********************");
    return 0;
}
