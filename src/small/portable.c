/* The backend in plain C, one maze at a time. avx2.c is the same search on several at once. */
#include "small/tidy.h"

static uint64_t neighbours(uint64_t cells) {
    const uint64_t first_column = 0x0101010101010101, last_column = first_column << 7;
    return (cells & ~last_column) << 1 | (cells & ~first_column) >> 1 | cells << 8 | cells >> 8;
}

static int solve_without_timer(struct small_maze maze) {
    uint64_t unseen = maze.open & ~maze.start, front = maze.start;
    for (int minutes = 1; front; minutes++) {
        front = neighbours(front) & unseen;
        if (front & maze.exits) return minutes;
        unseen &= ~front;
    }
    return NM_NO_ESCAPE;
}

/* can_move[k] holds the cells where a walker can stand this minute with more than k moves left.
 * A reset refills only its first visitor: a later one would leave it with the same timer, later.
 * So the sets run dry and the loop ends. */
static ALWAYS_INLINE int solve_with_timer(struct small_maze maze, int range, int start_range) {
    uint64_t can_move[SMALL_MAX_RANGE], unused_resets = maze.resets;
    for (int k = 0; k < range; k++) can_move[k] = k < start_range ? maze.start : 0;
    for (int minutes = 1; can_move[0]; minutes++) {
        uint64_t arrived = neighbours(can_move[0]);
        if (arrived & maze.exits) return minutes;
        uint64_t refilled = arrived & unused_resets;
        unused_resets ^= refilled;
        for (int k = 1; k < range; k++)
            can_move[k - 1] = (neighbours(can_move[k]) & maze.open) | refilled;
        can_move[range - 1] = refilled;
    }
    return NM_NO_ESCAPE;
}

int nm_small_solve(struct small_maze maze, int range, int start_range) {
    if (range < 1) return NM_NO_ESCAPE;
    if (start_range == SMALL_MAX_RANGE) return solve_without_timer(maze);
    /* With the contest's range a constant, the sets stay in registers. */
    if (range == 5) return solve_with_timer(maze, 5, start_range);
    return solve_with_timer(maze, range, start_range);
}

static void solve(struct small_batch *batch, int range, int start_range, int64_t *minutes) {
    for (size_t i = 0; i < batch->count; i++) {
        struct small_maze maze = {batch->open[i], batch->resets[i], batch->exits[i],
                                  batch->start[i]};
        minutes[i] = nm_small_solve(maze, range, start_range);
    }
}

/* Bit 0 of each byte, side by side in one. */
static uint64_t low_bits(uint64_t bytes) {
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

static ALWAYS_INLINE bool read_rows(const struct tidy_shape *shape, struct digit_planes *planes) {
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
        bad |= tidy_line_end(row + length) != shape->ending;
        planes->ones |= low_bits(digits) << 8 * y;
        planes->twos |= low_bits(digits >> 1) << 8 * y;
        planes->fours |= low_bits(digits >> 2) << 8 * y;
    }
    return !bad;
}

static void scan(struct small_cursor *cursor, struct small_batch *batch, size_t limit) {
    size_t count = 0;
    while (count < limit && tidy_take_case(cursor, batch, count, read_rows)) count++;
    batch->count = count;
}

const struct backend nm_backend_portable = {"portable", scan, solve};
