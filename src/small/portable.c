/* The search in plain C, one maze at a time. avx2.c is the same search on several at once. */
#include "small/small.h"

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

void nm_small_solve_batch(enum backend backend, struct small_batch *batch, int range,
                          int start_range, int64_t *minutes) {
#ifdef HAVE_AVX2_BACKEND
    if (backend == BACKEND_AVX2 && start_range >= 1 && start_range < SMALL_MAX_RANGE) {
        nm_small_solve_avx2(batch, range, start_range, minutes);
        return;
    }
#endif
    (void)backend;
    for (size_t i = 0; i < batch->count; i++) {
        struct small_maze maze = {batch->open[i], batch->resets[i], batch->exits[i],
                                  batch->start[i]};
        minutes[i] = nm_small_solve(maze, range, start_range);
    }
}
