/* The AVX2 backend: two rows of text a load, and eight mazes a search. */
#include "small/tidy.h"

#ifdef HAVE_AVX2_BACKEND

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))

/* ---- Reading ---- */

static AVX2 ALWAYS_INLINE __m256i load(const void *bytes) { return _mm256_loadu_si256(bytes); }

/* Bit `bit` of 64 digits. */
static AVX2 ALWAYS_INLINE uint64_t plane(__m256i top, __m256i bottom, int bit) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(top, 7 - bit)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(bottom, 7 - bit)) << 32;
}

/* Takes text XORed with what all-wall rows would be, so that a valid digit and the byte after it
 * are a 16-bit 0 to 4. The vectors hold rows 0 and 1, 2 and 3, and so on. */
static AVX2 ALWAYS_INLINE bool to_planes(const __m256i rows[4], struct digit_planes *planes) {
    __m256i largest =
        _mm256_max_epu16(_mm256_max_epu16(rows[0], rows[1]), _mm256_max_epu16(rows[2], rows[3]));
    __m256i excess = _mm256_subs_epu16(largest, _mm256_set1_epi16(NM_RESET));
    __m256i top = _mm256_permute4x64_epi64(_mm256_packus_epi16(rows[0], rows[1]), 0xD8);
    __m256i bottom = _mm256_permute4x64_epi64(_mm256_packus_epi16(rows[2], rows[3]), 0xD8);
    *planes =
        (struct digit_planes){plane(top, bottom, 0), plane(top, bottom, 1), plane(top, bottom, 2)};
    return _mm256_testz_si256(excess, excess);
}

static AVX2 ALWAYS_INLINE bool rows_end_alike(const struct tidy_shape *shape) {
    const __m256i y = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const void *first_ending = shape->rows + shape->pitch - shape->ending;
    __m256i endings = _mm256_i32gather_epi32(
        first_ending, _mm256_mullo_epi16(y, _mm256_set1_epi32(shape->pitch)), 1);
    __m256i first = _mm256_broadcastd_epi32(_mm256_castsi256_si128(endings));
    __m256i counted = _mm256_srl_epi32(_mm256_cmpgt_epi32(_mm256_set1_epi32(shape->height), y),
                                       _mm_cvtsi32_si128(32 - 8 * shape->ending));
    return _mm256_testz_si256(_mm256_xor_si256(endings, first), counted);
}

/* Always loads eight rows and masks the excess, because a loop of random length mispredicts. */
static AVX2 ALWAYS_INLINE bool read_rows(const struct tidy_shape *shape,
                                         struct digit_planes *planes) {
    const __m256i column = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    __m256i in_row = _mm256_cmpgt_epi8(_mm256_set1_epi8((char)(2 * shape->width - 1)), column);
    __m256i rows[4];
#pragma GCC unroll 4
    for (int pair = 0; pair < 4; pair++) {
        const uint8_t *upper = shape->rows + (ptrdiff_t)2 * pair * shape->pitch;
        __m256i text = _mm256_loadu2_m128i((const void *)(upper + shape->pitch), //
                                           (const void *)upper);
        __m256i y = _mm256_setr_m128i(_mm_set1_epi32(2 * pair), _mm_set1_epi32(2 * pair + 1));
        __m256i in_maze = _mm256_cmpgt_epi32(_mm256_set1_epi32(shape->height), y);
        rows[pair] = _mm256_and_si256(_mm256_xor_si256(text, _mm256_set1_epi16('0' | ' ' << 8)),
                                      _mm256_and_si256(in_row, in_maze));
    }
    return to_planes(rows, planes) && rows_end_alike(shape);
}

/* A clean 8x8 case has a fixed length, so the next can be loaded before this one is checked. */
static AVX2 ALWAYS_INLINE bool take_full_case(struct small_cursor *cursor,
                                              struct small_batch *batch, size_t slot) {
    if (memcmp(cursor->at, "8 8\n", 4) != 0) return false;
    const __m256i walls = load("0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n");
    const uint8_t *text = cursor->at + 4;
    __m256i rows[4] = {
        _mm256_xor_si256(load(text), walls), _mm256_xor_si256(load(text + 32), walls),
        _mm256_xor_si256(load(text + 64), walls), _mm256_xor_si256(load(text + 96), walls)};
    struct digit_planes planes;
    if (!to_planes(rows, &planes) || !tidy_store(planes, batch, slot)) return false;
    cursor->at = text + 128;
    cursor->line += 9;
    return true;
}

static AVX2 void scan(struct small_cursor *cursor, struct small_batch *batch, size_t limit) {
    struct small_cursor local = *cursor;
    size_t count = 0;
    while (count < limit && (take_full_case(&local, batch, count) ||
                             tidy_take_case(&local, batch, count, read_rows)))
        count++;
    batch->count = count;
    *cursor = local;
}

/* ---- Solving ----
 *
 * Every move changes a walker's colour on a chessboard, so at any minute a maze uses only half of
 * its word. Two mazes share each word: one starts on a dark cell and the other on a light one.
 * Turning a maze upside down keeps its answer and swaps its colours, so any two can be paired. */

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

static AVX2 void solve(struct small_batch *batch, int range, int start_range, int64_t *minutes) {
    if (start_range < 1 || start_range == SMALL_MAX_RANGE) {
        nm_backend_portable.solve(batch, range, start_range, minutes);
        return;
    }
    for (size_t i = batch->count; i % SMALL_LANES; i++)
        batch->open[i] = batch->resets[i] = batch->exits[i] = batch->start[i] = 0;
    int64_t answers[SMALL_BATCH];
    for (size_t first = 0; first < batch->count; first += SMALL_LANES) {
        /* With the contest's range a constant, the sets stay in registers. */
        if (range == 5 && start_range == 5)
            solve_eight(batch, first, 5, 5, answers + first);
        else
            solve_eight(batch, first, range, start_range, answers + first);
    }
    memcpy(minutes, answers, batch->count * sizeof *minutes);
}

const struct backend nm_backend_avx2 = {"avx2", scan, solve};

#endif
