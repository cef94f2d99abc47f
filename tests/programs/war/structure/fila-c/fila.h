/* Aluno Exemplo - fila circular de cartas */
#ifndef FILA_H
#define FILA_H
typedef struct { int valor, naipe; } Carta;
typedef struct { Carta cartas[52]; int inicio, tamanho; } Fila;
void inserir(Fila *f, Carta c);
Carta retirar(Fila *f);
#endif
