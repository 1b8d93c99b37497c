/* The maze as an index last saw it. The maze keeps no list of its edits, so they are found by
 * comparing. */
#ifndef NM_SNAPSHOT_H
#define NM_SNAPSHOT_H

#include "maze/maze.h"
#include "support/budget.h"
#include "support/list.h"

/* A zeroed one is empty. */
struct snapshot {
    uint8_t *cells, *kinds; /* the latter NULL while the maze has no terrain */
};

/* In the order of their cells. */
typedef LIST(nm_point) edit_list;

/* These give false if the budget or the memory runs out. */
bool nm_snapshot_take(struct snapshot *snapshot, const nm_maze *maze, struct budget *budget);
/* Lists the cells that changed in a way that can matter to a route. It also gives false past
 * `most`. */
bool nm_snapshot_compare(struct snapshot *snapshot, const nm_maze *maze, struct budget *budget,
                         size_t most, bool takes_in, edit_list *changed);
void nm_snapshot_free(struct snapshot *snapshot, struct budget *budget);

#endif
