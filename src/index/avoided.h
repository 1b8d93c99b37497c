/* Which avoided cells may be in the way. The moves must avoid some. */
#ifndef NM_AVOIDED_H
#define NM_AVOIDED_H

#include "search/search.h"

/* A shortest path from one point to another, as far as is known without finding it. */
struct leg {
    nm_point from, to;
    int64_t ticks;
};

/* Some of the avoided cells, as a list and as bits in the form of struct moves. A zeroed one is
 * empty. */
struct heeded {
    cell_list cells;
    uint8_t *bits;
    size_t room;
};

/* The box is first widened by `margin`, and may reach beyond the maze. */
bool nm_avoids_in_box(const struct moves *moves, struct box box, int64_t margin);
/* False if the leg can neither enter nor brush an avoided cell. */
bool nm_avoids_near_leg(const struct moves *moves, struct leg leg);
/* Adds those that it might. False if there is no memory. */
bool nm_heed_near_leg(struct heeded *heeded, const struct moves *moves, struct leg leg);
void nm_heed_none(struct heeded *heeded);

#endif
