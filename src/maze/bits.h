/* Mazes of up to 8x8 as bit sets, where bit 8 * y + x stands for a cell. */
#ifndef NM_BITS_H
#define NM_BITS_H

#include "nightmare.h"

enum { SMALL_SIDE = 8, SMALL_BATCH = 256 };

struct small_maze {
    uint64_t open, resets, exits, start;
};

struct small_batch {
    size_t count;
    uint64_t open[SMALL_BATCH], resets[SMALL_BATCH], exits[SMALL_BATCH], start[SMALL_BATCH];
};

#endif
