/* Reads clean cases with AVX2, two rows of text a load. */
#include "read/judge/fast_scan.h"

#ifdef HAVE_AVX2_BACKEND

#include <immintrin.h>
#include <string.h>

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

static AVX2 ALWAYS_INLINE bool rows_end_alike(const struct case_shape *shape) {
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
static AVX2 ALWAYS_INLINE bool read_rows(const struct case_shape *shape,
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
    if (!to_planes(rows, &planes) || !store_case(planes, batch, slot)) return false;
    cursor->at = text + 128;
    cursor->line += 9;
    return true;
}

AVX2 void nm_fast_scan_avx2(struct small_cursor *cursor, struct small_batch *batch, size_t limit) {
    struct small_cursor local = *cursor;
    size_t count = 0;
    while (count < limit &&
           (take_full_case(&local, batch, count) || take_case(&local, batch, count, read_rows)))
        count++;
    batch->count = count;
    *cursor = local;
}

#endif
