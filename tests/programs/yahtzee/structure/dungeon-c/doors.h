#ifndef DOORS_H
#define DOORS_H
/* We just learned linked lists, so the score sheet is one. An opened door leaves the list. */
typedef struct door { int code; const char *name; struct door *next; } Door;
Door *buildHall(void);
int openDoor(Door **hall, int code);
int loot(int code, int bones[]);
#endif
