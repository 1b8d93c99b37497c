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

#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * EACH_BYTE >> 56);
}

/* With the first lowest. Compilers make this one load. */
static ALWAYS_INLINE uint64_t eight_bytes(const uint8_t *bytes) {
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* Bit 0 of each byte, side by side in one. */
static ALWAYS_INLINE uint64_t low_bits_of_bytes(uint64_t bytes) {
    return (bytes & EACH_BYTE) * 0x0102040810204080 >> 56;
}

#endif
