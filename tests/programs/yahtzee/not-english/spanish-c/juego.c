/* Practica 4 - Fundamentos de Programacion
   Juego de Yahtzee para dos jugadores */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LIBRE -1

char *casillas[17] = {"", "Unos", "Doses", "Treses", "Cuatros", "Cincos", "Seises", "", "", "",
    "Trio", "Poker", "Full", "Escalera corta", "Escalera larga", "Yahtzee", "Libre eleccion"};

int leerNumero()
{
    int n, c;
    if (scanf("%d", &n) != 1)
        n = -1;
    while ((c = getchar()) != '\n' && c != EOF);
    return n;
}

int tirar()
{
    return rand() % 6 + 1;
}

void dibujar(int dados[])
{
    char *arriba[6] = {"     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    char *medio[6]  = {"  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    char *abajo[6]  = {"     ", "    o", "    o", "o   o", "o   o", "o   o"};
    int i;
    printf("\n");
    for (i = 0; i < 5; i++) printf("+-------+ ");
    printf("\n");
    for (i = 0; i < 5; i++) printf("| %s | ", arriba[dados[i] - 1]);
    printf("\n");
    for (i = 0; i < 5; i++) printf("| %s | ", medio[dados[i] - 1]);
    printf("\n");
    for (i = 0; i < 5; i++) printf("| %s | ", abajo[dados[i] - 1]);
    printf("\n");
    for (i = 0; i < 5; i++) printf("+-------+ ");
    printf("\n");
    for (i = 0; i < 5; i++) printf("   (%d)    ", i + 1);
    printf("\n\n");
}

int calcular(int dados[], int codigo)
{
    int veces[7] = {0};
    int i, suma = 0, puntos = 0, trio = 0, pareja = 0, distintos = 0;
    for (i = 0; i < 5; i++) {
        veces[dados[i]]++;
        suma = suma + dados[i];
    }
    switch (codigo) {
    case 10:
        for (i = 1; i <= 6; i++)
            if (veces[i] >= 3) puntos = 3 * i;
        break;
    case 11:
        for (i = 1; i <= 6; i++)
            if (veces[i] >= 4) puntos = 4 * i;
        break;
    case 12:
        for (i = 1; i <= 6; i++) {
            if (veces[i] == 3) trio = 1;
            if (veces[i] == 2) pareja = 1;
        }
        if (trio && pareja) puntos = 25;
        break;
    case 13:
        for (i = 1; i <= 3; i++)
            if (veces[i] && veces[i + 1] && veces[i + 2] && veces[i + 3]) puntos = 30;
        break;
    case 14:
        for (i = 1; i <= 6; i++)
            if (veces[i] > 0) distintos++;
        if (distintos == 5) puntos = 40;
        break;
    case 15:
        if (veces[dados[0]] == 5) puntos = 50;
        break;
    case 16:
        puntos = suma;
        break;
    default:
        puntos = veces[codigo] * codigo;
    }
    return puntos;
}

int esCasilla(int c)
{
    return (c >= 1 && c <= 6) || (c >= 10 && c <= 16);
}

int main()
{
    char nombre[2][40];
    int hoja[2][17], total[2] = {0, 0};
    int dados[5], marcado[5];
    int ronda, j, i, pos, cuantos, codigo, puntos, resp;

    srand((unsigned)time(NULL));
    printf("************ YAHTZEE ************\n");
    for (j = 0; j < 2; j++) {
        printf("Nombre del jugador %d: ", j + 1);
        scanf(" %39[^\n]", nombre[j]);
        getchar();
        for (i = 0; i < 17; i++) hoja[j][i] = LIBRE;
    }

    for (ronda = 1; ronda <= 13; ronda++) {
        for (j = 0; j < 2; j++) {
            printf("\n--- Ronda %d: le toca a %s ---\n", ronda, nombre[j]);
            for (i = 0; i < 5; i++) {
                dados[i] = tirar();
                marcado[i] = 0;
            }
            dibujar(dados);

            cuantos = 0;
            do {
                printf("Posicion de un dado para volver a tirar (1-5), 0 para terminar: ");
                pos = leerNumero();
                if (pos >= 1 && pos <= 5) {
                    marcado[pos - 1] = 1;
                    cuantos++;
                } else if (pos != 0)
                    printf("Esa posicion no existe.\n");
            } while (pos != 0);

            if (cuantos > 0) {
                for (i = 0; i < 5; i++)
                    if (marcado[i]) dados[i] = tirar();
                dibujar(dados);
                /* ultima tirada */
                for (i = 0; i < 5; i++) {
                    if (marcado[i] == 1) {
                        do {
                            printf("Tirar otra vez el dado %d? (1 = si, 0 = no): ", i + 1);
                            resp = leerNumero();
                        } while (resp != 0 && resp != 1);
                        if (resp == 1) dados[i] = tirar();
                    }
                }
                dibujar(dados);
            }

            for (i = 1; i <= 16; i++) {
                if (!esCasilla(i)) continue;
                if (hoja[j][i] == LIBRE) printf("%2d. %-16s __\n", i, casillas[i]);
                else printf("%2d. %-16s %2d\n", i, casillas[i], hoja[j][i]);
            }
            printf("17. Bono de Yahtzee\n19. Pasar\n");

            puntos = -1;
            while (puntos < 0) {
                printf("Escribe el codigo de la casilla: ");
                codigo = leerNumero();
                if (codigo == 19) puntos = 0;
                else if (codigo == 17) {
                    if (hoja[j][15] == 50 && calcular(dados, 15) == 50) puntos = 100;
                    else printf("No tienes derecho al bono.\n");
                }
                else if (!esCasilla(codigo)) printf("Codigo incorrecto.\n");
                else if (hoja[j][codigo] != LIBRE) printf("Esa casilla ya esta ocupada.\n");
                else {
                    puntos = calcular(dados, codigo);
                    hoja[j][codigo] = puntos;
                }
            }
            total[j] += puntos;
            printf("%s anota %d puntos y lleva %d.\n", nombre[j], puntos, total[j]);
        }
    }

    printf("\nFIN DE LA PARTIDA\n%s: %d puntos\n%s: %d puntos\n", nombre[0], total[0], nombre[1], total[1]);
    if (total[0] == total[1]) printf("Empate!\n");
    else printf("Gana %s!\n", total[0] > total[1] ? nombre[0] : nombre[1]);
    for (i = 0; i < 10; i++) {
        for (j = 0; j < 20; j++) printf("*");
        printf("\n");
    }
    system("pause");
    return 0;
}
