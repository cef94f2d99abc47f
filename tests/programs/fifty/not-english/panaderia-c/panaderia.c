/* Nombre: Estudiante Uno     Fecha: 4 de marzo de 2025
   Clase: Programacion I, seccion 2
   Descripcion: Fifty, pero con dos panaderias que hornean bolillos. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Panadero {
    char nombre[40];
    int bolillos;
    struct Panadero *rival;
} Panadero;

const char *LETRAS[] = {"", "uno", "dos", "tres", "cuatro", "cinco", "seis"};
const char *EXCUSAS[] = {"La masa no subió.", "Se acabó la levadura.",
    "El horno sigue frío.", "Pusiste sal en vez de azúcar.", "Vino un cliente sólo a platicar."};

void charola(Panadero *p)
{
    printf("   %-12s \\", p->nombre);
    for (int i = 5; i <= 50; i += 5) printf(i <= p->bolillos ? "()" : "__");
    printf("/  lleva %d de 50\n", p->bolillos);
}

void cerrar(void)
{
    puts("Bajamos la cortina. ¡Vuelva pronto!");
    for (int i = 1; i <= 200; i++) printf(i % 20 ? "*" : "*\n");
}

int main(void)
{
    Panadero primero = {"", 0, NULL}, segundo = {"", 0, &primero};
    Panadero *yo = &primero;
    char letra;
    primero.rival = &segundo;
    srand(time(NULL));

    puts("~~~ LA GUERRA DE LOS BOLILLOS ~~~");
    puts("Por turnos se tiran dos dados. Gana quien hornee 50 bolillos (puntos) o más.");
    puts("Par de seises da 25, par de treses quema todo tu pan, los demás pares dan 5.");
    puts("Si no sale par no pasa nada. El que se rinde pierde.\n");
    printf("Escribe el nombre de quien abre temprano: ");
    scanf(" %39[^\n]", primero.nombre);
    printf("Escribe el nombre de la competencia: ");
    scanf(" %39[^\n]", segundo.nombre);

    for (;; yo = yo->rival) {
        do {
            printf("\nTe toca, %s. Escribe T para tirar o R para rendirte: ", yo->nombre);
            scanf(" %c", &letra);
        } while (!strchr("tTrR", letra));

        if (letra == 'r' || letra == 'R') {
            printf("%s cuelga el mandil, así que gana %s.\n", yo->nombre, yo->rival->nombre);
            break;
        }
        int blanco = rand() % 6 + 1;
        int moreno = rand() % 6 + 1;
        printf("Sobre la harina caen un %s y un %s.\n", LETRAS[blanco], LETRAS[moreno]);

        /* solo los pares sacan pan */
        if (blanco != moreno) puts(EXCUSAS[rand() % 5]);
        else switch (blanco) {
            case 3: puts("¡Huele a quemado! Todo a la basura."); yo->bolillos = 0; break;
            case 6: puts("¡Hornada grande! Salen veinticinco."); yo->bolillos += 20; /* y sigue abajo */
            default: puts("Pan calientito a la charola."); yo->bolillos += 5;
        }
        charola(&primero);
        charola(&segundo);

        if (yo->bolillos >= 50) {
            printf("\n¡Felicidades, %s! Ganaste con %d bolillos.\n", yo->nombre, yo->bolillos);
            printf("A %s le toca barrer.\n", yo->rival->nombre);
            break;
        }
    }
    cerrar();
    return 0;
}
