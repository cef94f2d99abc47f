// Nombre: Maribel Ontavrez
// Fecha: 14 de octubre de 2025
// Curso: Programación I, sección B
// Descripción: juego de dados "Cincuenta" para dos jugadores

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define META 50

int tirarDado()
{
	return 1 + rand() % 6;
}

void reglas()
{
	printf("===== CINCUENTA =====\n");
	printf("Por turnos, cada jugador lanza dos dados.\n");
	printf(" - Doble seis: 25 puntos\n");
	printf(" - Doble tres: pierdes todos tus puntos\n");
	printf(" - Cualquier otro doble: 5 puntos\n");
	printf("Gana el primero en llegar a %d. El que se rinde pierde.\n\n", META);
}

int main()
{
	char nombre1[40], nombre2[40];
	int puntos1 = 0, puntos2 = 0;
	int dado1, dado2, opcion, i, j;
	int turno = 1, fin = 0;

	srand(time(NULL));
	system("cls");
	reglas();

	printf("Escribe el nombre del primer jugador: ");
	scanf("%39s", nombre1);
	printf("Escribe el nombre del segundo jugador: ");
	scanf("%39s", nombre2);

	while (fin == 0)
	{
		printf("\nTurno de %s\n", turno == 1 ? nombre1 : nombre2);
		do
		{
			printf("1) Lanzar los dados\n2) Rendirse\nElige una opción: ");
			opcion = 0;
			scanf("%d", &opcion);
			while (getchar() != '\n'); // limpiar el buffer
		} while (opcion != 1 && opcion != 2);

		if (opcion == 2)
		{
			if (turno == 1)
				printf("%s se rinde. ¡Gana %s!\n", nombre1, nombre2);
			else
				printf("%s se rinde. ¡Gana %s!\n", nombre2, nombre1);
			fin = 1;
		}
		else
		{
			dado1 = tirarDado();
			dado2 = tirarDado();
			printf("Dado 1: %d\nDado 2: %d\n", dado1, dado2);

			// solo cuentan los dobles
			if (dado1 == dado2 && turno == 1)
			{
				if (dado1 == 6) puntos1 = puntos1 + 25;
				else if (dado1 == 3) puntos1 = 0;
				else puntos1 = puntos1 + 5;
			}
			if (dado1 == dado2 && turno == 2)
			{
				if (dado1 == 6) puntos2 = puntos2 + 25;
				else if (dado1 == 3) puntos2 = 0;
				else puntos2 = puntos2 + 5;
			}
			printf("Marcador -> %s: %d puntos, %s: %d puntos\n", nombre1, puntos1, nombre2, puntos2);

			if (puntos1 >= META)
			{
				printf("\n¡Felicidades %s! Ganaste con %d puntos.\n", nombre1, puntos1);
				fin = 1;
			}
			else if (puntos2 >= META)
			{
				printf("\n¡Felicidades %s! Ganaste con %d puntos.\n", nombre2, puntos2);
				fin = 1;
			}
			turno = 3 - turno;
		}
	}

	for (i = 0; i < 10; i++)
	{
		for (j = 0; j < 20; j++)
			printf("*");
		printf("\n");
	}
	system("pause");
	return 0;
}
