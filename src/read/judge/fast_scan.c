/* Reads clean cases in plain C. */
#include "read/judge/fast_scan.h"

static ALWAYS_INLINE bool read_rows(const struct case_shape *shape, struct digit_planes *planes) {
    *planes = (struct digit_planes){0};
    size_t length = 2 * (size_t)shape->width - 1;
    const uint8_t *row = shape->rows;
    bool bad = false;
    for (int y = 0; y < shape->height; y++, row += shape->pitch) {
        uint64_t digits = 0;
        for (size_t i = 0; i < length; i += 2) {
            uint8_t digit = row[i] ^ '0';
            bad |= digit > NM_RESET || (i > 0 && row[i - 1] != ' ');
            digits |= (uint64_t)digit << 4 * i;
        }
        bad |= line_end_length(row + length) != shape->ending;
        planes->ones |= low_bits_of_bytes(digits) << 8 * y;
        planes->twos |= low_bits_of_bytes(digits >> 1) << 8 * y;
        planes->fours |= low_bits_of_bytes(digits >> 2) << 8 * y;
    }
    return !bad;
}

void nm_fast_scan(enum backend backend, struct small_cursor *cursor, struct small_batch *batch,
                  size_t limit) {
#ifdef HAVE_AVX2_BACKEND
    if (backend == BACKEND_AVX2) {
        nm_fast_scan_avx2(cursor, batch, limit);
        return;
    }
#endif
    (void)backend;
    size_t count = 0;
    while (count < limit && take_case(cursor, batch, count, read_rows)) count++;
    batch->count = count;
}
