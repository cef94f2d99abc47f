/* Where the standard library behaves otherwise on Windows. Comes after every system header. */
#pragma once
#include <stdlib.h>
#include <time.h>

#include "croupier.h"

#undef RAND_MAX
#define RAND_MAX CROUPIER_RAND_MAX
__attribute__((weak)) int croupier_rand_max = RAND_MAX;

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000)
#define CLK_TCK CLOCKS_PER_SEC

#define fflush croupier_fflush
#define fseek croupier_fseek
#define rewind croupier_rewind
#define setbuf croupier_setbuf

/* `scanf("%s", &letter)` writes past its one char. Visual C++ leaves a gap there; gcc puts another variable. */
#define croupier_word_format(target) (sizeof(target) == 1 ? " %c%*[^ \t\n]" : "%s")

#ifdef __cplusplus
namespace std {
using ::croupier_fflush;
using ::croupier_fseek;
using ::croupier_rewind;
using ::croupier_setbuf;
}
#endif
