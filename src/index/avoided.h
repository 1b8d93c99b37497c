/* Which avoided cells may be in the way. The moves must avoid some. */
#ifndef NM_AVOIDED_H
#define NM_AVOIDED_H

#include "index/tiles.h"
#include "search/search.h"

/* A shortest path from one point to another, as far as is known without finding it. */
struct leg {
    nm_point from, to;
    int64_t ticks;
};

/* Some of the avoided cells, as a list and as bits in the form of struct moves. A zeroed one is
 * empty. */
struct heeded {
    point_list cells;
    uint8_t *bits;
    size_t room;
};

/* Where a flood or a scan from a point looked. */
struct extent {
    struct box box;
    nm_point from;
    int64_t range;
    const struct tile_table *table; /* that holds the flood under this node, or NULL */
    int32_t node;
};

/* Whether the moves, which avoid the heeded cells or else more, could make it come out otherwise.
 */
bool nm_avoids_within(const struct heeded *heeded, const struct moves *moves, struct extent extent);
/* False if the leg can neither enter nor brush an avoided cell. */
bool nm_avoids_near_leg(const struct moves *moves, struct leg leg);
/* Adds those that it might. False if there is no memory. */
bool nm_heed_near_leg(struct heeded *heeded, const struct moves *moves, struct leg leg);
void nm_heed_none(struct heeded *heeded, const nm_maze *maze);

#endif
