/* What the C libraries of Visual C++ and MinGW add to the standard one. */
#pragma once
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "croupier.h"

typedef int errno_t;
typedef size_t rsize_t;
typedef char TCHAR;
typedef char _TCHAR;

#define __int64 long long
#define __cdecl
#define __stdcall
#define _tmain main
#define _T(text) text
#define _tprintf printf
#define _TRUNCATE ((size_t)-1)
#define _countof(array) (sizeof(array) / sizeof *(array))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define printf_s printf
#define fprintf_s fprintf
#define _snprintf snprintf
#define strtok_s strtok_r
#define strnlen_s strnlen
#define _strdup strdup
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define _strlwr croupier_lower
#define strlwr croupier_lower
#define _strupr croupier_upper
#define strupr croupier_upper
#define _strlwr_s(text, ...) (croupier_lower(text), 0)
#define _strupr_s(text, ...) (croupier_upper(text), 0)
#define _strrev croupier_reverse
#define strrev croupier_reverse
#define itoa croupier_digits
#define _itoa croupier_digits
#define ltoa croupier_digits
#define _ltoa croupier_digits
#define _fileno fileno
#define _getpid getpid
#define _sleep croupier_sleep
#define _beep(pitch, milliseconds) croupier_sleep(milliseconds)
#define flushall() croupier_fflush(stdin)
#define _flushall() croupier_fflush(stdin)
#define fpurge(stream) croupier_fflush(stream)
#define sranddev() srand(croupier_entropy())
#define _setmode(descriptor, mode) 0
#define _O_TEXT 0x4000
#define _O_U16TEXT 0x20000
#define _O_U8TEXT 0x40000
#define fopen_s(stream, name, mode) ((*(stream) = fopen(name, mode)) ? 0 : errno)
#define localtime_s(parts, moment) (localtime_r(moment, parts) ? 0 : EINVAL)
#define ctime_s(text, size, moment) (ctime_r(moment, text) ? 0 : EINVAL)
#define memcpy_s(to, size, from, count) (memcpy(to, from, count), 0)
#define rand_s(value) (croupier_use_entropy(), *(value) = croupier_raw(0xFFFFFFFF), 0)

/* The zero stands in for a last size that the student left out. */
#define scanf_s(...) croupier_scan(stdin, NULL, __VA_ARGS__, 0)
#define fscanf_s(stream, ...) croupier_scan(stream, NULL, __VA_ARGS__, 0)
#define sscanf_s(text, ...) croupier_scan(NULL, text, __VA_ARGS__, 0)

/* In C++ the size of an array may be left out, so these take their last arguments. */
#define CROUPIER_SECOND(first, second, ...) second
#define CROUPIER_THIRD(first, second, third, ...) third
#define CROUPIER_LAST(...) CROUPIER_THIRD(__VA_ARGS__, CROUPIER_SECOND(__VA_ARGS__, 0), 0)
#define strcpy_s(to, ...) (strcpy(to, CROUPIER_LAST(to, __VA_ARGS__)), 0)
#define strcat_s(to, ...) (strcat(to, CROUPIER_LAST(to, __VA_ARGS__)), 0)
#define gets(text) croupier_line(text, (size_t)-1)
#define gets_s(text, ...) croupier_line(text, CROUPIER_SECOND(text, ##__VA_ARGS__, sizeof(text), 0))

static inline char *croupier_line(char *text, size_t size) {
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != '\n' && letter != EOF)
        if (length + 1 < size) text[length++] = (char)letter;
    text[length] = '\0';
    return letter == EOF && !length ? NULL : text;
}

static inline char *croupier_lower(char *text) {
    for (char *letter = text; *letter; letter++) *letter = (char)tolower(*letter);
    return text;
}

static inline char *croupier_upper(char *text) {
    for (char *letter = text; *letter; letter++) *letter = (char)toupper(*letter);
    return text;
}

static inline char *croupier_reverse(char *text) {
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++) {
        char letter = text[left];
        text[left] = text[--right];
        text[right] = letter;
    }
    return text;
}

static inline char *croupier_digits(long value, char *text, int base) {
    unsigned long rest = value < 0 ? (base == 10 ? -(unsigned long)value : (unsigned)value) : value;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (value < 0 && base == 10) *end++ = '-';
    *end = '\0';
    return croupier_reverse(text);
}

static inline int _itoa_s(int value, char *text, size_t size, int base) { return !croupier_digits(value, text, base); }

static inline int strncpy_s(char *to, size_t size, const char *from, size_t count) {
    return snprintf(to, count < size ? count + 1 : size, "%s", from) < 0;
}

#ifdef __cplusplus
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}

template <size_t size, class... Values> int sprintf_s(char (&to)[size], const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}

template <size_t size> int strncpy_s(char (&to)[size], const char *from, size_t count) {
    return strncpy_s(to, size, from, count);
}

template <size_t size> int _itoa_s(int value, char (&text)[size], int base) { return _itoa_s(value, text, size, base); }
#else
#define sprintf_s snprintf
#endif
