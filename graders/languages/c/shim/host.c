/* Linked into the student's program, which it turns into its own forking host.
 * The parts are one translation unit, so that there is one small object to build and to cache. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "include/croupier.h"

/* Takes the place of the library's function, and gives way to a student's own of that name. */
#define REPLACES __attribute__((weak))

static int orders, reports, asks, replies;

static ssize_t read_from(int descriptor, void *buffer, size_t size) {
    struct iovec whole = {buffer, size};
    ssize_t count;
    do count = readv(descriptor, &whole, 1);
    while (count < 0 && errno == EINTR);
    return count;
}

void croupier_tell(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fflush(stdout);
    vdprintf(asks, format, values);
    va_end(values);
}

#include "clock.c"
#include "files.c"
#include "keyboard.c"
#include "randomness.c"
#include "scanning.c"

/* A Windows console buffers nothing, so a crash there loses no output. */
static void flush_and_die(int number) {
    fflush(stdout);
    raise(number);
}

static void begin_game(long seconds_ahead, const char *folder) {
    struct sigaction fatal = {.sa_handler = flush_and_die, .sa_flags = SA_RESETHAND};
    close(orders);
    close(reports);
    if (chdir(folder) != 0) croupier_tell("lacks its working folder was lost.\n");
    sigaction(SIGSEGV, &fatal, NULL);
    sigaction(SIGFPE, &fatal, NULL);
    sigaction(SIGABRT, &fatal, NULL);
    start_clock(seconds_ahead);
    watch_keyboard();
}

/* Runs before the constructors of the student's globals, and returns only in a game. */
__attribute__((constructor(101))) static void serve(void) {
    static char folder[4096], order[64];
    const char *pipes = getenv("CROUPIER_PIPES");
    if (!pipes || sscanf(pipes, "%d %d %d %d", &orders, &reports, &asks, &replies) != 4) _exit(2);
    if (!getcwd(folder, sizeof folder)) _exit(2);
    for (ssize_t length; (length = read_from(orders, order, sizeof order - 1)) > 0;) {
        int status = 0;
        order[length] = '\0';
        pid_t game = fork();
        if (game < 0) break;
        if (game == 0) return begin_game(atol(order + strlen("run")), folder);
        dprintf(reports, "started %d\n", (int)game);
        while (waitpid(game, &status, 0) < 0 && errno == EINTR) continue;
        dprintf(reports, "ended %d\n", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
    }
    _exit(0);
}
