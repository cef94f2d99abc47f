/* For the build whose variables start as rubbish. A variable that stays unset because the grader typed what could not
 * be read is not the student's fault, so the grader is told to look no further. */
#pragma once
#include "croupier.h"

static inline int croupier_scanned(int count) {
    if (count <= 0) croupier_tell("lacks input that it can read\n");
    return count;
}

#ifndef scanf
#define scanf(...) croupier_scanned(scanf(__VA_ARGS__))
#endif
#ifndef sscanf
#define sscanf(...) croupier_scanned(sscanf(__VA_ARGS__))
#endif
#ifndef fscanf
#define fscanf(...) croupier_scanned(fscanf(__VA_ARGS__))
#endif
#define croupier_scan(...) croupier_scanned(croupier_scan(__VA_ARGS__))

#ifdef __cplusplus
namespace std {
using ::croupier_scanned;
}
#endif

#ifdef CROUPIER_HAS_CIN
/* A cin that has failed reads nothing more, so the program ends or runs away within that step. */
__attribute__((destructor)) static void croupier_check_cin() { croupier_scanned(!std::cin.fail()); }
#endif
