/* A clock that repeats from run to run, never sleeps, and hurries when it is watched. */

#define SECOND 1000000000LL
#define MILLISECOND 1000000LL
#define MICROSECOND 1000LL
#define EPOCH (1700000000LL * SECOND)
#define MOST_POLLS_COUNTED 100

static long long clock_now = EPOCH, clock_began = EPOCH;
static int clock_polls;

static void start_clock(long seconds_ahead) {
    /* A seed may use the fraction alone, or clock(), so those differ from run to run too. */
    long long fraction = (seconds_ahead % 100000 * 618033989LL + 250000000) % SECOND;
    clock_now = EPOCH + seconds_ahead * SECOND + fraction;
    clock_began = clock_now - fraction / 10;
}

static long long read_clock(void) {
    if (clock_polls < MOST_POLLS_COUNTED) clock_polls++;
    return clock_now += clock_polls * MILLISECOND;
}

static int skip(long long nanoseconds) {
    if (nanoseconds > 0 && nanoseconds < 1000000 * SECOND) clock_now += nanoseconds;
    return 0;
}

static long long nanoseconds_in(const struct timespec *span) { return span->tv_sec * SECOND + span->tv_nsec; }

long long croupier_milliseconds(void) { return read_clock() / MILLISECOND; }
void croupier_sleep(long long milliseconds) { skip(milliseconds * MILLISECOND); }

REPLACES unsigned sleep(unsigned seconds) { return skip(seconds * SECOND); }
REPLACES int usleep(useconds_t microseconds) { return skip(microseconds * MICROSECOND); }
REPLACES int nanosleep(const struct timespec *span, struct timespec *left) { return skip(nanoseconds_in(span)); }

/* Programs from Windows take a tick for a millisecond; see CLOCKS_PER_SEC in croupier.h. */
REPLACES clock_t clock(void) { return (read_clock() - clock_began) / MILLISECOND; }

REPLACES time_t time(time_t *copy) {
    time_t seconds = read_clock() / SECOND;
    if (copy) *copy = seconds;
    return seconds;
}

REPLACES int gettimeofday(struct timeval *moment, void *zone) {
    long long now = read_clock();
    *moment = (struct timeval){now / SECOND, now % SECOND / MICROSECOND};
    return 0;
}

static void fill_moment(struct timespec *moment) {
    long long now = read_clock();
    *moment = (struct timespec){now / SECOND, now % SECOND};
}

REPLACES int clock_gettime(clockid_t which, struct timespec *moment) { return fill_moment(moment), 0; }
REPLACES int timespec_get(struct timespec *moment, int base) { return fill_moment(moment), base; }

#ifdef __APPLE__
/* There, libc++ calls the system's functions and not ours, so its own are replaced by their linker names. */
long long system_clock_now(void) __asm__("__ZNSt3__16chrono12system_clock3nowEv");
long long steady_clock_now(void) __asm__("__ZNSt3__16chrono12steady_clock3nowEv");
void sleep_for(const long long *nanoseconds)
    __asm__("__ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE");
long long system_clock_now(void) { return read_clock() / MICROSECOND; }
long long steady_clock_now(void) { return read_clock(); }
void sleep_for(const long long *nanoseconds) { skip(*nanoseconds); }
#else
REPLACES int thrd_sleep(const struct timespec *span, struct timespec *left) { return skip(nanoseconds_in(span)); }

REPLACES int clock_nanosleep(clockid_t which, int flags, const struct timespec *span, struct timespec *left) {
    return skip(nanoseconds_in(span) - (flags & TIMER_ABSTIME ? clock_now : 0));
}
#endif
