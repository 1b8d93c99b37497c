/* Solves mazes of up to 8x8 as bit sets, with four moves of one minute each. The ranges count
 * moves, with start_range <= range <= SMALL_MAX_RANGE. No start may lie on a reset or an exit. */
#ifndef NM_SMALL_H
#define NM_SMALL_H

#include "maze/bits.h"
#include "support/backend.h"

/* No leg of a best route is longer, so this range is no limit at all. */
enum { SMALL_MAX_RANGE = 63 };

static inline int small_range(int64_t range) {
    return range < SMALL_MAX_RANGE ? (int)range : SMALL_MAX_RANGE;
}

int nm_small_solve(struct small_maze maze, int range, int start_range);
/* Writes batch->count answers. */
void nm_small_solve_batch(enum backend backend, struct small_batch *batch, int range,
                          int start_range, int64_t *minutes);

/* For 1 <= start_range < SMALL_MAX_RANGE. */
void nm_small_solve_avx2(struct small_batch *batch, int range, int start_range, int64_t *minutes);

#endif
