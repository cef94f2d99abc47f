// Stands in for <random> and the shuffles of <algorithm>, with the grader choosing what they draw.
// It also compiles far faster than the real <random>, which is included only for the distributions that it lacks.
#pragma once
#include <climits>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <utility>

#include "croupier.h"

namespace std {

class croupier_seed_seq {
public:
    typedef uint32_t result_type;
    unsigned long long value = 0;

    croupier_seed_seq() {}
    template <class Number> croupier_seed_seq(initializer_list<Number> all) : croupier_seed_seq(all.begin(), all.end()) {}
    template <class Place> croupier_seed_seq(Place first, Place last) {
        for (; first != last; ++first) {
            value = value * 31 + *first;
            if (croupier_seed(*first, true).how[0] == 'f') value = *first, entropy = *first;
        }
        if (entropy) value = entropy;
    }

private:
    unsigned entropy = 0;
};

template <class Number, Number highest> class croupier_engine {
    croupier_seeding seeding = {};
    bool used = false;

public:
    typedef Number result_type;
    static constexpr Number default_seed = 5489;
    static constexpr Number min() { return 0; }
    static constexpr Number max() { return highest; }

    croupier_engine() {}
    croupier_engine(unsigned long long value) { seed(value); }
    croupier_engine(const croupier_seed_seq &sequence) { seed(sequence); }
    void seed(unsigned long long value = default_seed) { seeding = croupier_seed(value, !used); }
    void seed(const croupier_seed_seq &sequence) { seed(sequence.value); }
    void discard(unsigned long long) {}
    void croupier_begin_draw() { used = true, croupier_use(&seeding); }
    Number operator()() { return croupier_begin_draw(), croupier_raw(highest); }
};

struct croupier_random_device {
    typedef unsigned result_type;
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return UINT_MAX; }

    croupier_random_device() {}
    template <class Token> explicit croupier_random_device(const Token &) {}
    double entropy() const { return 32; }
    void croupier_begin_draw() { croupier_use_entropy(); }
#ifdef CROUPIER_DEVICE_ROLLS_DICE
    unsigned operator()() { return croupier_begin_draw(), croupier_raw(UINT_MAX); }
#else
    unsigned operator()() { return croupier_entropy(); }
#endif
};

// A student's own generator has no seed to report.
template <class Engine> auto croupier_begin(Engine &engine, int) -> decltype(engine.croupier_begin_draw()) {
    engine.croupier_begin_draw();
}
template <class Engine> void croupier_begin(Engine &, long) {}

template <class Number> struct croupier_range {
    typedef Number result_type;
    typedef croupier_range param_type;
    Number low, high;

    croupier_range(Number low, Number high) : low(low), high(high) {}
    Number a() const { return low; }
    Number b() const { return high; }
    Number min() const { return low; }
    Number max() const { return high; }
    param_type param() const { return *this; }
    void param(const param_type &range) { *this = range; }
    void reset() {}
};

template <class Number = int> struct croupier_uniform_int_distribution : croupier_range<Number> {
    croupier_uniform_int_distribution(Number low = 0, Number high = numeric_limits<Number>::max())
        : croupier_range<Number>(low, high) {}
    template <class Engine> Number operator()(Engine &engine) const { return (*this)(engine, *this); }
    template <class Engine> Number operator()(Engine &engine, const croupier_range<Number> &range) const {
        croupier_begin(engine, 0);
        // With no range given, the program scales the number itself.
        if (range.low == 0 && range.high > 0 && (unsigned long long)range.high >= INT_MAX) return croupier_raw(range.high);
        return croupier_int(range.low, range.high);
    }
};

template <class Number = double> struct croupier_uniform_real_distribution : croupier_range<Number> {
    croupier_uniform_real_distribution(Number low = 0, Number high = 1) : croupier_range<Number>(low, high) {}
    template <class Engine> Number operator()(Engine &engine) const { return (*this)(engine, *this); }
    template <class Engine> Number operator()(Engine &engine, const croupier_range<Number> &range) const {
        return croupier_begin(engine, 0), range.low + croupier_unit() * (range.high - range.low);
    }
};

template <class Number, size_t bits, class Engine> Number croupier_generate_canonical(Engine &engine) {
    return croupier_begin(engine, 0), croupier_unit();
}

struct croupier_indices {
    long *at;
    croupier_indices(long size, long amount) : at(new long[amount]) { croupier_order(size, amount, at); }
    ~croupier_indices() { delete[] at; }
};

// By swaps alone, which is all that the real shuffles ask of a card.
template <class Place> void croupier_rearrange(Place first, Place last) {
    long size = last - first;
    croupier_indices order(size, size);
    for (long place = 0; place < size; place++) {
        long from = order.at[place];
        while (from < place) from = order.at[from];
        if (from != place) swap(first[place], first[from]);
    }
}

template <class Place, class Engine> void croupier_shuffle(Place first, Place last, Engine &&engine) {
    croupier_begin(engine, 0), croupier_rearrange(first, last);
}

template <class Place> void croupier_random_shuffle(Place first, Place last) {
    croupier_use_library_seed(), croupier_rearrange(first, last);
}

template <class Place, class Below> void croupier_random_shuffle(Place first, Place last, Below &&below) {
    for (long place = 1; place < last - first; place++) swap(first[place], first[below(place + 1)]);
}

// The real one keeps the items in their order.
template <class Place, class Output, class Count, class Engine>
Output croupier_sample(Place first, Place last, Output output, Count wanted, Engine &&engine) {
    long size = distance(first, last), amount = (long)wanted < size ? wanted : size;
    croupier_begin(engine, 0);
    croupier_indices chosen(size, amount);
    for (long index = 0; first != last; ++first, index++)
        for (long place = 0; place < amount; place++)
            if (chosen.at[place] == index) *output++ = *first;
    return output;
}

#if __cplusplus >= 202002L
namespace ranges {
using std::croupier_sample;
using std::croupier_shuffle;

template <class Range, class Engine> void croupier_shuffle(Range &&range, Engine &&engine) {
    std::croupier_shuffle(std::begin(range), std::end(range), engine);
}

template <class Range, class Output, class Engine>
Output croupier_sample(Range &&range, Output output, long wanted, Engine &&engine) {
    return std::croupier_sample(std::begin(range), std::end(range), output, wanted, engine);
}
}
#endif

typedef croupier_engine<uint_fast32_t, UINT32_MAX> croupier_mt19937;
typedef croupier_engine<uint_fast64_t, UINT64_MAX> croupier_mt19937_64;

}

#define default_random_engine croupier_mt19937
#define knuth_b croupier_mt19937
#define minstd_rand croupier_mt19937
#define minstd_rand0 croupier_mt19937
#define mt19937 croupier_mt19937
#define mt19937_64 croupier_mt19937_64
#define ranlux24 croupier_mt19937
#define ranlux24_base croupier_mt19937
#define ranlux48 croupier_mt19937_64
#define ranlux48_base croupier_mt19937_64
#define random_device croupier_random_device
#define seed_seq croupier_seed_seq
#define uniform_int_distribution croupier_uniform_int_distribution
#define uniform_real_distribution croupier_uniform_real_distribution
#define generate_canonical croupier_generate_canonical
#define random_shuffle croupier_random_shuffle
#define shuffle croupier_shuffle
#define sample croupier_sample
