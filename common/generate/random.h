/* SplitMix64. With whole numbers only, a seed means the same on every machine. C leaves the order
 * of a call's arguments open, so draw each number in a statement of its own. */
#ifndef GENERATE_RANDOM_H
#define GENERATE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline int random_below(struct random *random, int bound) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (int)(((bits ^ bits >> 31) >> 32) * (uint64_t)bound >> 32);
}

static inline bool one_in(struct random *random, int times) {
    return random_below(random, times) == 0;
}

#endif
