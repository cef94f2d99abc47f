/* Input by line and by key, and the shell commands that console games run. */

#ifdef __APPLE__
#define __fpurge fpurge
#else
#include <stdio_ext.h>
#endif

#define POLLS_BEFORE_WAITING 20

static char line[4096];
static ssize_t line_length, line_used;
static int key_polls, failed_scans;
static int by_key; /* the program asked the terminal for single keys */

static void take_line(void) {
    int unread = 0, flags = fcntl(0, F_GETFL);
    ioctl(0, FIONREAD, &unread);
    if (unread) fflush(stdout);
    else croupier_tell("wait\n");
    if (flags & O_NONBLOCK) fcntl(0, F_SETFL, flags & ~O_NONBLOCK);
    line_length = read_from(0, line, sizeof line);
    if (flags & O_NONBLOCK) fcntl(0, F_SETFL, flags);
    line_used = key_polls = failed_scans = clock_polls = 0;
    skip(SECOND);
}

static int line_is_left(void) { return line_used < line_length; }

/* The grader types whole lines, so a line stands for its first key. */
int croupier_key(void) {
    if (!line_is_left()) take_line();
    if (!line_is_left()) return EOF;
    int key = (unsigned char)line[line_used];
    line_used = line_length;
    return key == '\n' ? '\r' : key;
}

/* No at first, for loops that empty the keyboard; then wait, for loops that watch it. */
int croupier_key_is_waiting(void) {
    if (!line_is_left() && ++key_polls > POLLS_BEFORE_WAITING) take_line();
    return line_is_left();
}

static ssize_t read_keyboard(void *cookie, char *buffer, size_t size) {
    if (fcntl(0, F_GETFL) & O_NONBLOCK && !croupier_key_is_waiting()) return errno = EAGAIN, -1;
    if (!line_is_left()) take_line();
    if (!line_is_left() || !size) return 0;
    size_t left = by_key ? 1 : line_length - line_used, count = left < size ? left : size;
    memcpy(buffer, line + line_used, count);
    line_used = by_key ? line_length : line_used + count;
    return count;
}

#ifdef __APPLE__
static int read_for_stdio(void *cookie, char *buffer, int size) { return read_keyboard(cookie, buffer, size); }
#endif

static void watch_keyboard(void) {
    fcntl(0, F_SETFL, fcntl(0, F_GETFL) & ~O_NONBLOCK); /* as the game before may have left it */
#if defined(__GLIBC__)
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
    stdin->_fileno = 0;
#elif defined(__APPLE__)
    stdin->_read = read_for_stdio;
#endif
}

REPLACES ssize_t read(int descriptor, void *buffer, size_t size) {
    return descriptor == 0 ? read_keyboard(NULL, buffer, size) : read_from(descriptor, buffer, size);
}

REPLACES int tcsetattr(int descriptor, int when, const struct termios *modes) {
    by_key = !(modes->c_lflag & ICANON);
    return 0;
}

/* A console game calls these two only to sleep or to watch the keyboard. */
REPLACES int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *limit) {
    if (count > 0 && reading && FD_ISSET(0, reading)) {
        if (!limit) key_polls = POLLS_BEFORE_WAITING;
        if (croupier_key_is_waiting()) return 1;
        FD_CLR(0, reading);
    }
    return skip(limit ? limit->tv_sec * SECOND + limit->tv_usec * MICROSECOND : 0);
}

REPLACES int poll(struct pollfd *watched, nfds_t count, int milliseconds) {
    if (count > 0 && watched->fd == 0) {
        if (milliseconds < 0) key_polls = POLLS_BEFORE_WAITING;
        watched->revents = croupier_key_is_waiting() ? POLLIN : 0;
        if (watched->revents) return 1;
    }
    return skip(milliseconds * MILLISECOND);
}

/* On Windows, each of these drops the rest of the line that was typed. */
static int dropped_input(FILE *stream) {
    if (stream == stdin) __fpurge(stdin), clearerr(stdin);
    return stream == stdin;
}

int croupier_fflush(FILE *stream) { return dropped_input(stream) ? 0 : fflush(stream); }
int croupier_fseek(FILE *stream, long by, int from) { return dropped_input(stream) ? 0 : fseek(stream, by, from); }

void croupier_rewind(FILE *stream) {
    if (!dropped_input(stream)) rewind(stream);
}

void croupier_setbuf(FILE *stream, char *buffer) {
    if (!dropped_input(stream)) setbuf(stream, buffer);
}

static int is_among(const char *word, const char *spaced_words) {
    char spaced[40];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strcasestr(spaced_words, spaced) != NULL;
}

static int run_command(const char *command) {
    char path[32] = "";
    int length = 0;
    if (sscanf(command, "%*[ @]%n", &length) != EOF) command += length;
    if (sscanf(command, "%31[A-Za-z0-9_/-]%n", path, &length) != 1) return 0;
    const char *word = strrchr(path, '/') ? strrchr(path, '/') + 1 : path, *rest = command + length;
    if (is_among(word, " cls clear reset ")) {
        fputs("\033[2J\033[H", stdout);
    } else if (is_among(word, " pause read ")) {
        if (!strchr(rest, '>')) fputs("Press any key to continue . . . ", stdout);
        croupier_key();
        putchar('\n');
    } else if (is_among(word, " echo ")) {
        puts(*rest ? rest + 1 : rest);
    } else if (is_among(word, " stty ")) {
        by_key = (strstr(rest, " raw") || strstr(rest, " cbreak") || strstr(rest, "-icanon"));
    } else if (!is_among(word, " color title mode chcp tput sleep timeout say afplay start exit ")) {
        croupier_tell("lacks it runs another program (%s).\n", word);
        return 1;
    }
    return 0;
}

REPLACES int system(const char *commands) {
    char copy[512], *place;
    int status = 0;
    if (!commands) return 1;
    snprintf(copy, sizeof copy, "%s", commands);
    for (char *choices = strtok_r(copy, "&;", &place); choices; choices = strtok_r(NULL, "&;", &place)) {
        choices[strcspn(choices, "|")] = '\0';
        status = run_command(choices);
    }
    return status;
}
