#include "fila.h"

void inserir(Fila *f, Carta c) {
    f->cartas[(f->inicio + f->tamanho++) % 52] = c;
}

Carta retirar(Fila *f) {
    Carta c = f->cartas[f->inicio];
    f->inicio = (f->inicio + 1) % 52;
    f->tamanho--;
    return c;
}
