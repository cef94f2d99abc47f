/* What the host offers to the headers that stand in for the student's own libraries. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *how; /* NULL once it is reported */
    unsigned long long value;
    unsigned long number;
} croupier_seeding;

extern int croupier_rand_max;

void croupier_tell(const char *format, ...);
long long croupier_int(long long low, long long high);
unsigned long long croupier_raw(unsigned long long high);
double croupier_unit(void);
void croupier_order(long size, long amount, long *indices);
unsigned croupier_entropy(void);
croupier_seeding croupier_seed(unsigned long long value, int is_new);
void croupier_use(croupier_seeding *seeding);
void croupier_use_library_seed(void);
void croupier_use_entropy(void);

long long croupier_milliseconds(void);
void croupier_sleep(long long milliseconds);

int croupier_key(void);
int croupier_key_is_waiting(void);
int croupier_fflush(FILE *stream);
int croupier_fseek(FILE *stream, long by, int from);
void croupier_rewind(FILE *stream);
void croupier_setbuf(FILE *stream, char *buffer);
int croupier_scan(FILE *stream, const char *text, const char *format, ...);

#ifdef __cplusplus
}
#endif
