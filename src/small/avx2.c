/* The search of portable.c on eight mazes at once.
 *
 * Every move changes a walker's colour on a chessboard, so at any minute a maze uses only half of
 * its word. Two mazes share each word: one starts on a dark cell and the other on a light one.
 * Turning a maze upside down keeps its answer and swaps its colours, so any two can be paired. */
#include "small/small.h"

#ifdef HAVE_AVX2_BACKEND

#include <immintrin.h>
#include <string.h>

enum { LANES = 8 };

static AVX2 ALWAYS_INLINE __m256i load(const void *bytes) { return _mm256_loadu_si256(bytes); }

/* What the walkers can step onto in minutes of one parity. */
struct ground {
    __m256i open, unused_resets, exits;
};

static AVX2 ALWAYS_INLINE __m256i dark_cells(void) { return _mm256_set1_epi16((short)0xAA55); }

static AVX2 ALWAYS_INLINE __m256i neighbours(__m256i cells) {
    __m256i right = _mm256_add_epi8(cells, cells); /* a row is a byte, so nothing wraps */
    __m256i left = _mm256_and_si256(_mm256_srli_epi64(cells, 1), _mm256_set1_epi8(0x7F));
    __m256i vertical = _mm256_or_si256(_mm256_slli_epi64(cells, 8), _mm256_srli_epi64(cells, 8));
    return _mm256_or_si256(_mm256_or_si256(left, right), vertical);
}

static AVX2 ALWAYS_INLINE __m256i misses(__m256i cells, __m256i others) {
    return _mm256_cmpeq_epi64(_mm256_and_si256(cells, others), _mm256_setzero_si256());
}

/* Loads one set of eight mazes, turned as `orders` says, and deals its colours to the parities. */
static AVX2 ALWAYS_INLINE void deal(const uint64_t *sets, const __m256i orders[2], __m256i *even,
                                    __m256i *odd) {
    __m256i first = _mm256_shuffle_epi8(load(sets), orders[0]);
    __m256i second = _mm256_shuffle_epi8(load(sets + 4), orders[1]);
    __m256i swap = _mm256_and_si256(_mm256_xor_si256(first, second), dark_cells());
    *even = _mm256_xor_si256(second, swap);
    *odd = _mm256_xor_si256(first, swap);
}

/* One minute of the search in portable.c. Returns the exits reached. Sets below `lowest` equal
 * can_move[lowest], as they do until the start's timer has run down. */
static AVX2 ALWAYS_INLINE __m256i advance(__m256i *can_move, int lowest, int range,
                                          struct ground *ground) {
    __m256i arrived = neighbours(can_move[lowest]);
    __m256i refilled = _mm256_and_si256(arrived, ground->unused_resets);
    ground->unused_resets = _mm256_xor_si256(ground->unused_resets, refilled);
#pragma GCC unroll 5
    for (int k = lowest > 0 ? lowest : 1; k < range; k++)
        can_move[k - 1] =
            _mm256_or_si256(_mm256_and_si256(neighbours(can_move[k]), ground->open), refilled);
    can_move[range - 1] = refilled;
    return _mm256_and_si256(arrived, ground->exits);
}

/* Which of the two mazes in each word have found no exit yet, and their minutes so far. */
struct tally {
    __m256i searching[2], minutes[2];
};

static AVX2 ALWAYS_INLINE void count_minute(struct tally *tally, __m256i exits, int parity) {
    const __m256i colours[2] = {dark_cells(), _mm256_set1_epi16(0x55AA)};
#pragma GCC unroll 2
    for (int maze = 0; maze < 2; maze++) {
        tally->minutes[maze] = _mm256_sub_epi64(tally->minutes[maze], tally->searching[maze]);
        tally->searching[maze] =
            _mm256_and_si256(tally->searching[maze], misses(exits, colours[maze ^ parity]));
    }
}

static AVX2 ALWAYS_INLINE void solve_eight(const struct small_batch *batch, size_t first, int range,
                                           int start_range, int64_t *minutes) {
    const __m256i upright = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    const __m256i turn = _mm256_set1_epi8(7), all = _mm256_set1_epi8(-1);
    __m256i first_is_light = misses(load(batch->start + first), dark_cells());
    __m256i second_is_light = misses(load(batch->start + first + 4), dark_cells());
    __m256i orders[2] = {_mm256_xor_si256(upright, _mm256_and_si256(first_is_light, turn)),
                         _mm256_xor_si256(upright, _mm256_andnot_si256(second_is_light, turn))};
    struct ground even, odd;
    __m256i start, nothing, can_move[SMALL_MAX_RANGE];
    deal(batch->open + first, orders, &even.open, &odd.open);
    deal(batch->resets + first, orders, &even.unused_resets, &odd.unused_resets);
    deal(batch->exits + first, orders, &even.exits, &odd.exits);
    deal(batch->start + first, orders, &start, &nothing);
#pragma GCC unroll 5
    for (int k = 0; k < range; k++) can_move[k] = k < start_range ? start : nothing;

    struct tally tally = {.searching = {all, all}};
    int lowest = start_range - 1;
#pragma GCC unroll 2
    for (; lowest >= 2; lowest -= 2) {
        count_minute(&tally, advance(can_move, lowest, range, &odd), 1);
        count_minute(&tally, advance(can_move, lowest - 1, range, &even), 0);
    }
    can_move[0] = can_move[lowest];
    __m256i wanted;
    do {
        count_minute(&tally, advance(can_move, 0, range, &odd), 1);
        count_minute(&tally, advance(can_move, 0, range, &even), 0);
        wanted = _mm256_or_si256(_mm256_and_si256(dark_cells(), tally.searching[0]),
                                 _mm256_andnot_si256(dark_cells(), tally.searching[1]));
    } while (!_mm256_testz_si256(can_move[0], wanted));
    /* A maze that is still searching has all bits set, which is NM_NO_ESCAPE. */
    _mm256_storeu_si256((void *)minutes, _mm256_or_si256(tally.minutes[0], tally.searching[0]));
    _mm256_storeu_si256((void *)(minutes + 4),
                        _mm256_or_si256(tally.minutes[1], tally.searching[1]));
}

AVX2 void nm_small_solve_avx2(struct small_batch *batch, int range, int start_range,
                              int64_t *minutes) {
    for (size_t i = batch->count; i % LANES; i++)
        batch->open[i] = batch->resets[i] = batch->exits[i] = batch->start[i] = 0;
    int64_t answers[SMALL_BATCH];
    for (size_t first = 0; first < batch->count; first += LANES) {
        /* With the contest's range a constant, the sets stay in registers. */
        if (range == 5 && start_range == 5)
            solve_eight(batch, first, 5, 5, answers + first);
        else
            solve_eight(batch, first, range, start_range, answers + first);
    }
    memcpy(minutes, answers, batch->count * sizeof *minutes);
}

#endif
