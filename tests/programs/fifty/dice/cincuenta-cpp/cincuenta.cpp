// Nombre: Estudiante Ejemplo
// Fecha: 3 de octubre de 2026
// Curso: Programación I, Sección B
// Descripción: juego de dados Cincuenta para dos personas, gana quien llega a 50.
#include <iostream>
#include <string>
#include <random>
using namespace std;

struct Jugador {
    string nombre;
    int puntos = 0;
};

int main() {
    random_device semilla;
    mt19937 generador(semilla());
    uniform_int_distribution<int> dado(1, 6);
    Jugador jugadores[2];
    string respuesta;

    cout << "Bienvenidos a CINCUENTA\n";
    for (int i = 0; i < 2; i++) {
        cout << "Escribe el nombre del " << (i == 0 ? "primer" : "segundo") << " jugador: ";
        getline(cin, jugadores[i].nombre);
    }

    // las reglas son opcionales
    cout << "¿Quieren leer las reglas? (s/n): ";
    getline(cin, respuesta);
    if (respuesta == "s" || respuesta == "S") {
        cout << "Se tiran dos dados por turno. Doble 6 da 25 puntos, doble 3 te deja en 0,\n"
             << "los otros dobles dan 5. Gana el primero en llegar a 50. El que sale pierde.\n";
    }

    int actual = 0;
    while (true) {
        Jugador &yo = jugadores[actual];
        Jugador &rival = jugadores[1 - actual];
        cout << "\nTe toca " << yo.nombre << ". Escribe 'tirar' o 'salir': ";
        if (!getline(cin, respuesta)) return 0;
        if (respuesta == "salir") {
            cout << yo.nombre << " se rinde. Gana " << rival.nombre << ".\n";
            break;
        }
        if (respuesta != "tirar") {
            cout << "No entendi eso\n";
            continue;
        }

        // tirar y puntuar
        int primero = dado(generador);
        int segundo = dado(generador);
        cout << "Sacaste un " << primero << " y un " << segundo << " (suman " << primero + segundo << ")\n";
        if (primero != segundo) cout << "Nada esta vez.\n";
        else if (primero == 3) { yo.puntos = 0; cout << "¡Qué mala suerte! Pierdes todo.\n"; }
        else if (primero == 6) { yo.puntos += 25; cout << "¡¡Veinticinco puntos!!\n"; }
        else { yo.puntos += 5; cout << "Dobles, ganas cinco.\n"; }
        cout << "Tienes " << yo.puntos << " puntos y " << rival.nombre << " tiene " << rival.puntos << ".\n";

        if (yo.puntos >= 50) {
            cout << "¡Felicidades " << yo.nombre << "! Ganaste con " << yo.puntos << " puntos.\n";
            break;
        }
        actual = 1 - actual;
    }

    // cartel final
    for (int fila = 0; fila < 10; fila++) cout << string(20, '*') << "\n\n";
}
