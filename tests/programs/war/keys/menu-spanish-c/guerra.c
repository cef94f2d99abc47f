/* Practica 4: La Guerra
   Alumna: Fulanita de Tal Inventada
   Fundamentos de Programacion, grupo B */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define TOTAL 52

typedef struct {
    int valor;
    int palo;
} Carta;

typedef struct {
    char nombre[60];
    Carta mazo[TOTAL];
    int inicio;
    int cuantas;
} Jugador;

Carta mesa[TOTAL];
int enMesa = 0;

void meter(Jugador *j, Carta c)
{
    j->mazo[(j->inicio + j->cuantas) % TOTAL] = c;
    j->cuantas++;
}

Carta sacar(Jugador *j)
{
    Carta c = j->mazo[j->inicio];
    j->inicio = (j->inicio + 1) % TOTAL;
    j->cuantas--;
    mesa[enMesa++] = c;
    return c;
}

int bocaArriba(Jugador *j)
{
    char palos[4][12] = {"corazones", "diamantes", "tréboles", "picas"};
    Carta c = sacar(j);
    printf("  %s saca: ", j->nombre);
    switch (c.valor) {
        case 11: printf("Jota"); break;
        case 12: printf("Reina"); break;
        case 13: printf("Rey"); break;
        case 14: printf("As"); break;
        default: printf("%d", c.valor);
    }
    printf(" de %s\n", palos[c.palo]);
    return c.valor;
}

/* si no le alcanza, se guarda la ultima para ponerla boca arriba */
void bocaAbajo(Jugador *j)
{
    int n = 0;
    while (n < 3 && j->cuantas > 1) {
        sacar(j);
        n++;
    }
    printf("  %s pone %d boca abajo\n", j->nombre, n);
}

void recoger(Jugador *j)
{
    printf("  %s se lleva %d cartas\n", j->nombre, enMesa);
    while (enMesa > 0) {
        enMesa--;
        meter(j, mesa[enMesa]);
    }
}

void repartir(Jugador *a, Jugador *b)
{
    int usada[15][4] = {{0}};
    int n = 0;
    Carta c;
    while (n < TOTAL) {
        c.valor = rand() % 13 + 2;
        c.palo = rand() % 4;
        if (usada[c.valor][c.palo] == 0) {
            usada[c.valor][c.palo] = 1;
            if (n % 2 == 0) meter(a, c);
            else meter(b, c);
            n++;
        }
    }
}

void jugar()
{
    Jugador a = {0}, b = {0};
    char tecla[60];
    int va, vb, ronda = 0;

    printf("Escribe el nombre del primer jugador: ");
    scanf(" %59[^\n]", a.nombre);
    printf("Escribe el nombre del segundo jugador: ");
    scanf(" %59[^\n]", b.nombre);
    repartir(&a, &b);

    do {
        printf("\nPulsa 1 para tirar u otra tecla para salir: ");
        scanf("%59s", tecla);
        if (strcmp(tecla, "1") != 0) {
            printf("Partida abandonada.\n");
            return;
        }
        printf("--- Ronda %d ---\n", ++ronda);
        va = bocaArriba(&a);
        vb = bocaArriba(&b);
        while (va == vb && a.cuantas > 0 && b.cuantas > 0) {
            printf("  ¡¡GUERRA!!\n");
            bocaAbajo(&a);
            bocaAbajo(&b);
            va = bocaArriba(&a);
            vb = bocaArriba(&b);
        }
        if (va > vb) recoger(&a);
        else if (vb > va) recoger(&b);
        else {
            printf("  No quedan cartas para seguir la guerra\n");
            if (a.cuantas > 0) recoger(&a);
            else if (b.cuantas > 0) recoger(&b);
        }
        printf("Cartas de %s: %d | Cartas de %s: %d\n", a.nombre, a.cuantas, b.nombre, b.cuantas);
    } while (a.cuantas > 0 && b.cuantas > 0);

    if (a.cuantas == b.cuantas)
        printf("\nLa partida termina en empate.\n");
    else
        printf("\n¡Enhorabuena %s, has ganado la partida!\n", a.cuantas > 0 ? a.nombre : b.nombre);
}

int main()
{
    int opcion, i, k;
    srand((unsigned)time(NULL));
    do {
        opcion = 3;
        printf("\n===== LA GUERRA =====\n1. Ver las reglas\n2. Jugar\n3. Salir\nElige una opción (1-3): ");
        scanf("%d", &opcion);
        if (opcion == 1)
            printf("Cada uno tiene 26 cartas y gana la más alta (el As vale 14).\nSi empatan hay guerra: 3 boca abajo y otra boca arriba.\n");
    } while (opcion != 2 && opcion != 3);

    if (opcion == 2) jugar();

    for (i = 0; i < 10; i++) {
        for (k = 0; k < 20; k++) printf("*");
        printf("\n");
    }
    return 0;
}
