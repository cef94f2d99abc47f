// Nombre: Alumna Ficticia
// Fecha: 12/10/2026
// Clase: Programacion I   Seccion: 2B
// Descripcion: juego de dados Cincuenta para dos jugadores
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

int main()
{
	int puntos1 = 0, puntos2 = 0, turno = 1, ganador = 0;
	int dado1, dado2, opcion, fila, columna;

	SetConsoleOutputCP(65001);
	system("color 0A");
	srand(time(NULL));
	printf("¡Bienvenidos a CINCUENTA!\n");
	printf("Por turnos, cada jugador lanza dos dados. Solo cuentan los dobles:\n");
	printf("doble 6 vale 25, doble 3 borra tus puntos y los demás valen 5.\n");
	printf("Gana el primero en llegar a 50. Quien se rinde, pierde.\n");
	system("pause");
	system("cls");

	while (ganador == 0) {
		printf("\nTurno del jugador %d. Escribe 1 para lanzar o 2 para rendirte: ", turno);
		if (scanf("%d", &opcion) != 1) {
			if (getchar() == EOF) return 0;
			continue;
		}

		if (opcion == 2) {
			ganador = 3 - turno;
			printf("El jugador %d se rinde. ¡Gana el jugador %d!\n", turno, ganador);
		} else if (opcion == 1) {
			// lanzar los dados
			printf("Lanzando...\n");
			Sleep(200);
			dado1 = 1 + rand() % 6;
			dado2 = 1 + rand() % 6;
			printf("Dado 1: %d\nDado 2: %d\n", dado1, dado2);

			// revisar los dobles
			if (dado1 == dado2 && turno == 1) {
				if (dado1 == 6) puntos1 = puntos1 + 25;
				else if (dado1 == 3) puntos1 = 0;
				else puntos1 = puntos1 + 5;
			}
			if (dado1 == dado2 && turno == 2) {
				if (dado1 == 6) puntos2 = puntos2 + 25;
				else if (dado1 == 3) puntos2 = 0;
				else puntos2 = puntos2 + 5;
			}
			printf("Marcador: %d - %d\n", puntos1, puntos2);

			if (puntos1 >= 50 || puntos2 >= 50) {
				ganador = turno;
				printf("¡Felicidades, jugador %d! Ganaste con %d puntos.\n", ganador, turno == 1 ? puntos1 : puntos2);
			}
			turno = 3 - turno;
		}
	}

	// cartel final
	for (fila = 0; fila < 10; fila++) {
		for (columna = 0; columna < 20; columna++) printf("*");
		printf("\n");
	}
	system("pause");
	return 0;
}
