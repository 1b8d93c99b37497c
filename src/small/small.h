/* Mazes of up to 8x8 as bit sets, where bit 8 * y + x stands for a cell. A backend reads them from
 * tidy text and solves them, with whatever instructions its CPU has. */
#ifndef NM_SMALL_H
#define NM_SMALL_H

#include "nightmare.h"

enum {
    SMALL_SIDE = 8,
    SMALL_MAX_RANGE = 63, /* no leg of a best route is longer, so this range is no limit at all */
    SMALL_BATCH = 256,
    SMALL_LANES = 8,     /* the most mazes that a backend solves at once */
    SMALL_OVERREAD = 256 /* how far past the end of the text a backend may look */
};

struct small_maze {
    uint64_t open, resets, exits, start;
};

struct small_batch {
    size_t count;
    uint64_t open[SMALL_BATCH], resets[SMALL_BATCH], exits[SMALL_BATCH], start[SMALL_BATCH];
};

/* A place in text that is followed by SMALL_OVERREAD zero bytes. */
struct small_cursor {
    const uint8_t *at;
    int64_t line;
};

struct backend {
    const char *name;
    /* Takes up to `limit` cases, stopping before the first that is not whole, tidy and valid. */
    void (*scan)(struct small_cursor *cursor, struct small_batch *batch, size_t limit);
    /* The ranges count moves, with start_range <= range <= SMALL_MAX_RANGE. No start may lie on a
     * reset or an exit. Writes batch->count answers. */
    void (*solve)(struct small_batch *batch, int range, int start_range, int64_t *minutes);
};

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_BACKEND
extern const struct backend nm_backend_avx2;
#endif
extern const struct backend nm_backend_portable;

/* The backend of that name, or the fastest for NULL. NULL if it cannot run here. */
const struct backend *nm_backend_find(const char *name);

int nm_small_solve(struct small_maze maze, int range, int start_range);

#endif
