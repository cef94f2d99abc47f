/* conio.h, with Borland's additions. */
#pragma once
#include "croupier.h"

static inline int croupier_echoed_key(void) { return putchar(croupier_key()); }
static inline int croupier_nothing(void) { return 0; }

#define getch croupier_key
#define _getch croupier_key
#define _getwch croupier_key
#define getche croupier_echoed_key
#define _getche croupier_echoed_key
#define kbhit croupier_key_is_waiting
#define _kbhit croupier_key_is_waiting
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf
#define cputs(text) fputs(text, stdout)
#define _cputs(text) fputs(text, stdout)
#define clrscr() fputs("\033[2J\033[H", stdout)
#define clreol() fputs("\033[K", stdout)
#define gotoxy(x, y) printf("\033[%d;%dH", (int)(y), (int)(x))
#define textcolor(colour) croupier_nothing()
#define textbackground(colour) croupier_nothing()
#define delay(milliseconds) croupier_sleep(milliseconds)
#define randomize() srand(time(NULL))
