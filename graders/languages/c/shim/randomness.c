/* The C library's generators, with the grader choosing what they draw. */

#define MOST_VALUES_A_REQUEST 100000
#define ENTROPY_REMEMBERED 64

static char next_reply_character(void) {
    static char buffer[4096];
    static ssize_t length, used;
    if (used == length) {
        used = 0;
        if ((length = read_from(replies, buffer, sizeof buffer)) <= 0) _exit(1);
    }
    return buffer[used++];
}

static const char *next_reply(void) {
    static char word[64];
    size_t length = 0;
    for (char character; (character = next_reply_character()) > ' ';)
        if (length < sizeof word - 1) word[length++] = character;
    word[length] = '\0';
    return word;
}

static char seeding_in_use[32] = "none";

static void begin_draw(void) {
    static int has_drawn;
    if (!has_drawn) croupier_tell("\nfirst %s\n", seeding_in_use);
    has_drawn = 1;
}

long long croupier_int(long long low, long long high) {
    if (low > high) abort(); /* as the library does in a debug build */
    begin_draw();
    croupier_tell("int %lld %lld 1\n", low, high);
    return strtoll(next_reply(), NULL, 10);
}

unsigned long long croupier_raw(unsigned long long high) {
    begin_draw();
    croupier_tell("raw %llu\n", high);
    return strtoull(next_reply(), NULL, 10);
}

/* Not strtod, which wants a decimal comma once the program has set such a locale. */
double croupier_unit(void) {
    double value = 0, place = 1;
    begin_draw();
    croupier_tell("unit 1\n");
    const char *digit = next_reply();
    for (; *digit && *digit != 'e'; digit++)
        if (*digit != '.') value += (*digit - '0') * place, place /= 10;
    for (int exponent = *digit ? atoi(digit + 1) : 0; exponent < 0; exponent++) value /= 10;
    return value < 1 ? value : 1 - 1e-16;
}

void croupier_order(long size, long amount, long *indices) {
    int asked = size <= MOST_VALUES_A_REQUEST && size > 1 && amount > 0;
    if (asked) begin_draw(), croupier_tell("order %ld %ld\n", size, amount);
    for (long place = 0; place < amount; place++) indices[place] = asked ? atol(next_reply()) : place;
}

static unsigned entropy_taken;

static unsigned entropy_number(unsigned count) { return (clock_began / MICROSECOND + count) * 2654435761u; }

/* What random_device gives for a seed. It is no draw, and it is known again when it comes back. */
unsigned croupier_entropy(void) { return entropy_number(++entropy_taken); }

static int is_entropy(unsigned long long value) {
    for (unsigned back = 0; back < entropy_taken && back < ENTROPY_REMEMBERED; back++)
        if ((unsigned)value == entropy_number(entropy_taken - back)) return 1;
    return 0;
}

croupier_seeding croupier_seed(unsigned long long value, int is_new) {
    static unsigned long seedings;
    return (croupier_seeding){!is_entropy(value) ? "value" : is_new ? "fresh" : "again", value, ++seedings};
}

/* A seed is reported at its first draw: one that is given to a generator that rolls no dice counts for nothing. */
void croupier_use(croupier_seeding *seeding) {
    static unsigned long last_reported;
    if (!seeding->number) strcpy(seeding_in_use, "none");
    if (!seeding->how) return;
    /* An engine that is passed by value starts from the same seed at every roll. */
    if (seeding->how[0] == 'v' || seeding->number == last_reported) sprintf(seeding_in_use, "value %llu", seeding->value);
    else strcpy(seeding_in_use, seeding->how);
    croupier_tell("\nseed %s\n", seeding_in_use);
    last_reported = seeding->number;
    seeding->how = NULL;
}

static croupier_seeding library_seeding, rand48_seeding;

static unsigned long long draw(croupier_seeding *seeding, unsigned long long high) {
    croupier_use(seeding);
    return croupier_raw(high);
}

REPLACES void srand(unsigned seed) { library_seeding = croupier_seed(seed, 0); }
REPLACES void srandom(unsigned seed) { library_seeding = croupier_seed(seed, 0); }
REPLACES int rand(void) { return draw(&library_seeding, croupier_rand_max); }
REPLACES long random(void) { return draw(&library_seeding, croupier_rand_max); }

REPLACES void srand48(long seed) { rand48_seeding = croupier_seed(seed, 0); }
REPLACES long lrand48(void) { return draw(&rand48_seeding, INT32_MAX); }
REPLACES double drand48(void) { return croupier_use(&rand48_seeding), croupier_unit(); }

REPLACES int rand_r(unsigned *state) {
    static unsigned expected;
    if (*state != expected) library_seeding = croupier_seed(*state, 0);
    expected = *state = *state * 1103515245u + 12345;
    return draw(&library_seeding, croupier_rand_max);
}

void croupier_use_library_seed(void) { croupier_use(&library_seeding); }

void croupier_use_entropy(void) {
    static int reported;
    strcpy(seeding_in_use, "fresh");
    if (!reported++) croupier_tell("seed fresh\n");
}

REPLACES uint32_t arc4random(void) { return croupier_use_entropy(), croupier_raw(UINT32_MAX); }

REPLACES uint32_t arc4random_uniform(uint32_t bound) {
    return croupier_use_entropy(), bound ? croupier_int(0, bound - 1LL) : 0;
}

REPLACES void arc4random_buf(void *buffer, size_t size) {
    croupier_use_entropy();
    for (size_t place = 0; place < size; place++) ((unsigned char *)buffer)[place] = croupier_int(0, UINT8_MAX);
}
