/* scanf, and Microsoft's scanf_s, which takes a size after each buffer. */

#define MOST_TARGETS 12
#define MOST_FAILED_SCANS 20000 /* of one line, which is far shorter */

/* Saying that it is stuck spares the grader its long wait for an endless loop. */
__attribute__((weak)) int scanf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int scanned = vscanf(format, values);
    va_end(values);
    if (!scanned && ++failed_scans == MOST_FAILED_SCANS) croupier_tell("stuck scanf cannot read what was typed\n");
    return scanned;
}

int croupier_scan(FILE *stream, const char *text, const char *format, ...) {
    char plain[1024], *end = plain;
    void *to[MOST_TARGETS] = {0};
    int count = 0;
    va_list values;
    va_start(values, format);
    while (*format && count < MOST_TARGETS && end < plain + sizeof plain / 2) {
        if ((*end++ = *format++) != '%') continue;
        size_t flags = strspn(format, "*0123456789hlLjzt"), length = flags + (format[flags] != '\0');
        char kind = format[flags];
        if (kind == '[') length += strcspn(format + length + 1, "]") + 1;
        if (*format != '*' && kind != '%') {
            to[count++] = va_arg(values, void *);
            unsigned size = kind && strchr("cs[", kind) ? va_arg(values, unsigned) : 0;
            if (kind != 'c' && !flags && size > 1) end += sprintf(end, "%u", size - 1);
        }
        for (; length && *format && end < plain + sizeof plain - 1; length--) *end++ = *format++;
    }
    va_end(values);
    *end = '\0';
#define TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    if (stream == stdin) return scanf(plain, TARGETS);
    return stream ? fscanf(stream, plain, TARGETS) : sscanf(text, plain, TARGETS);
}
