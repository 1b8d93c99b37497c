/* A leg's cells, read from the tile table with no search. */
#ifndef NM_DESCENT_H
#define NM_DESCENT_H

#include "index/network.h"
#include "search/distances.h"

/* Between a node and another cell: from the node if FORWARD, and otherwise to it. */
struct descent {
    const struct network *network;
    enum heading heading;
    int32_t node_cell, cell;
    int64_t ticks;
};

/* Appends the cells after the leg's first, for which there must be room. False, with the path as it
 * was, if the table has no such leg or avoided cells are in its way. */
bool nm_descend(struct descent leg, const struct moves *moves, cell_list *path);

#endif
