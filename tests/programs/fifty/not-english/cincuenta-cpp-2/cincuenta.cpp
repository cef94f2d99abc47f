// Nombre: Estudiante de Ejemplo
// Fecha: 3 de noviembre de 2026
// Clase: Programación I
// Sección: B
// Descripción: juego de dados Cincuenta para dos personas en un teclado.
#include <iostream>
#include <string>
#include <random>
using namespace std;

struct Jugador {
    string nombre;
    int puntos = 0;
};

// El generador se siembra una sola vez
random_device semilla;
mt19937 generador(semilla());

int lanzarDado() {
    uniform_int_distribution<int> cara(1, 6);
    return cara(generador);
}

// Aplica las reglas de los dobles
void anotar(Jugador &jugador, int primero, int segundo) {
    if (primero != segundo) {
        cout << "Nada esta vez.\n";
    } else if (primero == 3) {
        cout << "¡Ay! Pierdes todo lo que llevabas.\n";
        jugador.puntos = 0;
    } else {
        int premio = (primero == 6) ? 25 : 5;
        cout << "¡Dobles! Ganas " << premio << " puntos.\n";
        jugador.puntos += premio;
    }
}

int main() {
    Jugador jugadores[2];

    cout << "¡Bienvenidos a CINCUENTA!\n"
         << "Por turnos se lanzan dos dados. Doble 1, 2, 4 o 5 suma 5 puntos,\n"
         << "doble 6 suma 25 y doble 3 te deja en cero. Gana quien llegue a 50.\n"
         << "Quien se rinde pierde.\n\n";

    for (int i = 0; i < 2; i++) {
        cout << "Escribe el nombre del jugador " << i + 1 << ": ";
        getline(cin, jugadores[i].nombre);
    }

    // Bucle principal
    int turno = 0;
    while (true) {
        Jugador &actual = jugadores[turno % 2];
        Jugador &rival = jugadores[(turno + 1) % 2];
        string opcion;

        cout << "\nLe toca a " << actual.nombre << ". Escribe L para lanzar o R para rendirte: ";
        if (!getline(cin, opcion)) return 0;

        if (opcion == "R" || opcion == "r") {
            cout << actual.nombre << " se rinde. ¡Gana " << rival.nombre << "!\n";
            break;
        }
        if (opcion != "L" && opcion != "l") {
            cout << "Opción no válida.\n";
            continue;
        }

        int primero = lanzarDado();
        int segundo = lanzarDado();
        cout << "Primer dado: " << primero << "\nSegundo dado: " << segundo << "\n";
        anotar(actual, primero, segundo);
        cout << "Marcador: " << jugadores[0].nombre << " " << jugadores[0].puntos << " - "
             << jugadores[1].puntos << " " << jugadores[1].nombre << "\n";

        if (actual.puntos >= 50) {
            cout << "¡Felicidades, " << actual.nombre << "! Ganaste con " << actual.puntos << " puntos.\n";
            break;
        }
        turno++;
    }

    // Cartel final
    for (int fila = 0; fila < 10; fila++) cout << string(20, '*') << endl;
}
