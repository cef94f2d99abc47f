/*
 * Nombre: Estudiante Ejemplo
 * Fecha: 7 de octubre de 2026
 * Curso: Programación I, sección B
 * Descripción: juego de dados Cincuenta para dos personas, con los dados dibujados.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 50

/* Las tres filas de cada cara */
const char *CARAS[6][3] = {
    {"     ", "  o  ", "     "}, {"o    ", "     ", "    o"}, {"o    ", "  o  ", "    o"},
    {"o   o", "     ", "o   o"}, {"o   o", "  o  ", "o   o"}, {"o   o", "o   o", "o   o"}};

void dibujar(int primero, int segundo) {
    puts("Tus dados:\n+-------+  +-------+");
    for (int fila = 0; fila < 3; fila++)
        printf("| %s |  | %s |\n", CARAS[primero - 1][fila], CARAS[segundo - 1][fila]);
    puts("+-------+  +-------+");
}

/* Lee un número; una letra cuenta como opción inválida */
int leer(void) {
    char linea[80] = "";
    fgets(linea, sizeof linea, stdin);
    return atoi(linea);
}

int main(void) {
    char nombre[2][40];
    int puntos[2] = {0, 0}, turno = 0, opcion;
    srand(time(NULL));

    do {
        printf("\n--- CINCUENTA ---\n1) Ver las reglas\n2) Jugar\nElige una opción: ");
        opcion = leer();
        if (opcion == 1)
            puts("Se tiran dos dados por turno. Un doble 6 vale 25, un doble 3 te deja en 0\n"
                 "y los demás dobles valen 5. Gana quien llegue a 50. Quien se rinde pierde.");
    } while (opcion != 2);

    for (int i = 0; i < 2; i++) {
        printf("Escribe el nombre del jugador %d: ", i + 1);
        scanf(" %39[^\n]", nombre[i]);
        getchar();
    }

    while (1) {
        printf("\nLe toca a %s\n1) Rendirse\n2) Tirar los dados\nElige una opción: ", nombre[turno]);
        opcion = leer();
        if (opcion == 1) {
            printf("%s se rinde, así que gana %s.\n", nombre[turno], nombre[1 - turno]);
            break;
        }
        if (opcion != 2)
            continue;

        int dado1 = 1 + rand() % 6, dado2 = 1 + rand() % 6;
        dibujar(dado1, dado2);

        /* Solo cuentan los dobles */
        if (dado1 == dado2) {
            switch (dado1) {
                case 3: puntos[turno] = 0; break;
                case 6: puntos[turno] += 25; break;
                default: puntos[turno] += 5;
            }
        }
        printf("Marcador: %s %d - %d %s\n", nombre[0], puntos[0], puntos[1], nombre[1]);

        if (puntos[turno] >= META) {
            printf("¡Felicidades, %s! Ganaste con %d puntos.\n", nombre[turno], puntos[turno]);
            break;
        }
        turno = 1 - turno;
    }

    for (int i = 0; i < 10; i++)
        puts("********************");
    return 0;
}
