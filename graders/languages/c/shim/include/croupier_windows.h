/* As much of windows.h as console games use. Colours, sounds and window settings do nothing. */
#pragma once
#include <stddef.h>
#include <string.h>

#include "croupier.h"

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT, LONG;
typedef unsigned DWORD, UINT, ULONG;
typedef unsigned short WORD;
typedef short SHORT;
typedef unsigned char BYTE, boolean;
typedef char CHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR;
typedef unsigned long long ULONGLONG;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { long long QuadPart; } LARGE_INTEGER;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define VOID void
#define WINAPI
#define MAX_PATH 260
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define FOREGROUND_BLUE 0x1
#define FOREGROUND_GREEN 0x2
#define FOREGROUND_RED 0x4
#define FOREGROUND_INTENSITY 0x8
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ENABLE_PROCESSED_OUTPUT 0x1
#define ENABLE_LINE_INPUT 0x2
#define ENABLE_ECHO_INPUT 0x4
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x4
#define CP_UTF8 65001

static inline BOOL croupier_succeed(void) { return TRUE; }
static inline void Sleep(DWORD milliseconds) { croupier_sleep(milliseconds); }
static inline DWORD GetTickCount(void) { return (DWORD)croupier_milliseconds(); }
static inline ULONGLONG GetTickCount64(void) { return croupier_milliseconds(); }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *count) { return !!(count->QuadPart = GetTickCount64()); }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { return !!(rate->QuadPart = 1000); }
static inline HANDLE GetStdHandle(DWORD which) { return stdout; }
static inline HWND GetConsoleWindow(void) { return stdout; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return !!(*mode = ENABLE_PROCESSED_OUTPUT); }
static inline UINT GetConsoleOutputCP(void) { return CP_UTF8; }

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{120, 50}, {0, 0}, 7, {0, 0, 119, 49}, {120, 50}};
    *info = usual;
    return TRUE;
}

#define ZeroMemory(start, size) memset(start, 0, size)
#define timeGetTime GetTickCount
#define FillConsoleOutputCharacter(...) fputs("\033[2J", stdout)
#define FillConsoleOutputCharacterA(...) fputs("\033[2J", stdout)
#define FillConsoleOutputAttribute(...) croupier_succeed()
#define FlushConsoleInputBuffer(...) croupier_succeed()
#define GetConsoleCursorInfo(...) croupier_succeed()
#define GetWindowRect(...) croupier_succeed()
#define SetConsoleCursorInfo(...) croupier_succeed()
#define SetConsoleTextAttribute(...) croupier_succeed()
#define SetConsoleMode(...) croupier_succeed()
#define SetConsoleCP(...) croupier_succeed()
#define SetConsoleOutputCP(...) croupier_succeed()
#define SetConsoleTitle(...) croupier_succeed()
#define SetConsoleTitleA(...) croupier_succeed()
#define SetConsoleTitleW(...) croupier_succeed()
#define SetConsoleScreenBufferSize(...) croupier_succeed()
#define SetConsoleWindowInfo(...) croupier_succeed()
#define ShowWindow(...) croupier_succeed()
#define MoveWindow(...) croupier_succeed()
#define Beep(...) croupier_succeed()
#define MessageBeep(...) croupier_succeed()
#define PlaySound(...) croupier_succeed()
#define PlaySoundA(...) croupier_succeed()
