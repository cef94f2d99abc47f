// Nombre: Estudiante Ficticio
// Fecha: 3 de octubre de 2025
// Clase: Programación I, Sección B
// Descripción: juego de dados Cincuenta para dos, mostrado en tabla.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// devuelve una cara de 1 a 6
int tirar_dado(void) {
    return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
}

int main(void) {
    int puntos[3] = {0}, jugador = 1, turno = 1;
    char opcion;

    srand(time(NULL));
    puts("CINCUENTA. Dos dados por turno. Doble 6: +25. Doble 3: vuelves a 0.");
    puts("Otro doble: +5. Gana quien llegue a 50. Quien se retira pierde.");

    for (;;) {
        printf("\nJ%d (t = tirar, s = salir)> ", jugador);
        if (scanf(" %c", &opcion) != 1 || opcion == 's') {
            printf("J%d se retira. Gana J%d.\n", jugador, 3 - jugador);
            break;
        }
        if (opcion != 't') continue;

        // solo puntúan los dobles
        int dado_a = tirar_dado(), dado_b = tirar_dado();
        if (dado_a == dado_b)
            puntos[jugador] = dado_a == 3 ? 0 : puntos[jugador] + (dado_a == 6 ? 25 : 5);

        puts("| Turno | Dado A | Dado B | Puntos J1 | Puntos J2 |");
        printf("| %5d | %6d | %6d | %9d | %9d |\n", turno++, dado_a, dado_b, puntos[1], puntos[2]);

        if (puntos[jugador] >= 50) {
            printf("¡Enhorabuena, J%d! Ganas con %d puntos.\n", jugador, puntos[jugador]);
            break;
        }
        jugador = 3 - jugador;
    }

    // cartel final
    for (int fila = 0; fila < 10; fila++) puts("********************");
    return 0;
}
