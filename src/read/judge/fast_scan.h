/* What the backends share of reading a clean case: a size line, then rows of digits one space apart
 * that all end alike. Anything else is left to the general reader, which has the messages. The zero
 * bytes after the text fit nowhere in a case, so one that is cut short is never taken. */
#ifndef NM_FAST_SCAN_H
#define NM_FAST_SCAN_H

#include "maze/bits.h"
#include "support/backend.h"

/* A place in text that is followed by OVERREAD zero bytes. */
struct small_cursor {
    const uint8_t *at;
    int64_t line;
};

/* Takes up to `limit` cases, stopping before the first that is not whole, clean and valid. */
void nm_fast_scan(enum backend backend, struct small_cursor *cursor, struct small_batch *batch,
                  size_t limit);
void nm_fast_scan_avx2(struct small_cursor *cursor, struct small_batch *batch, size_t limit);

struct case_shape {
    const uint8_t *rows;
    int height, width;
    int ending; /* bytes after a row's last digit, 1 to 4 */
    int pitch;  /* bytes from row to row */
};

/* Bits 0, 1 and 2 of every cell's digit. */
struct digit_planes {
    uint64_t ones, twos, fours;
};

/* Reads the rows. False unless every byte of them is as the shape says. */
typedef bool read_rows_fn(const struct case_shape *shape, struct digit_planes *planes);

/* The length of up to two spaces and then LF or CRLF, or 0 if that is not what comes. */
static ALWAYS_INLINE int line_end_length(const uint8_t *text) {
    int length = 0;
    while (length < 2 && text[length] == ' ') length++;
    if (text[length] == '\r') length++;
    return text[length] == '\n' ? length + 1 : 0;
}

/* Adds the maze if it has one start and an exit. */
static ALWAYS_INLINE bool store_case(struct digit_planes planes, struct small_batch *batch,
                                     size_t slot) {
    uint64_t start = planes.twos & ~planes.ones, exits = planes.twos & planes.ones;
    if (!start || (start & (start - 1)) || !exits) return false;
    batch->open[slot] = planes.ones | planes.twos | planes.fours;
    batch->resets[slot] = planes.fours;
    batch->exits[slot] = exits;
    batch->start[slot] = start;
    return true;
}

static ALWAYS_INLINE bool take_case(struct small_cursor *cursor, struct small_batch *batch,
                                    size_t slot, read_rows_fn *read_rows) {
    const uint8_t *at = cursor->at;
    int64_t line = cursor->line;
    for (int blank; (blank = line_end_length(at)) != 0; line++) at += blank;

    struct case_shape shape = {.height = at[0] - '0', .width = at[2] - '0'};
    if (shape.height < 1 || shape.height > SMALL_SIDE || at[1] != ' ') return false;
    if (shape.width < 1 || shape.width > SMALL_SIDE) return false;
    int size_ending = line_end_length(at + 3), row_length = 2 * shape.width - 1;
    shape.rows = at + 3 + size_ending;
    shape.ending = line_end_length(shape.rows + row_length);
    shape.pitch = row_length + shape.ending;

    struct digit_planes planes;
    if (!size_ending || !shape.ending || !read_rows(&shape, &planes)) return false;
    if (!store_case(planes, batch, slot)) return false;
    cursor->at = shape.rows + (ptrdiff_t)shape.height * shape.pitch;
    cursor->line = line + 1 + shape.height;
    return true;
}

#endif
