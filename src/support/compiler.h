#ifndef NM_COMPILER_H
#define NM_COMPILER_H

#include <assert.h>
#include <stdint.h>

#ifdef __GNUC__
/* For a function whose constant arguments must fold into each caller. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* For what the code itself makes true, never for a caller's mistake. Release builds skip it. */
#define INVARIANT(condition) assert(condition)

enum { CACHE_LINE = 64 };

/* The places of the highest and the lowest set bit, of which there must be one. */
#ifdef __GNUC__
static inline int highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#else
static inline int highest_bit(uint64_t bits) {
    int place = 0;
    for (int half = 32; half; half /= 2) place += bits >> (place + half) ? half : 0;
    return place;
}
static inline int lowest_bit(uint64_t bits) { return highest_bit(bits & (0 - bits)); }
#endif

#endif
