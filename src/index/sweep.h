/* The edges of many nodes on a fence at once.
 *
 * No path leaves the pen of fences round a node without passing another node. So its edges can be
 * found in that box alone, and the nodes along one side of a pen all have the same box. Passes down
 * and up it lower every cell's distance from each of them side by side, in vector lanes, until
 * nothing changes. That takes a tenth as long as a flood from each. */
#ifndef NM_SWEEP_H
#define NM_SWEEP_H

#include "index/flood.h"

enum { FENCE_SPACING = 20, SWEEP_LANES = 20 };

/* The last row and column of every so many are fences. */
static inline bool is_on_fence(int32_t place) { return place % FENCE_SPACING == FENCE_SPACING - 1; }

/* Up to the nearest fence on each side. */
struct box nm_pen_around(const nm_maze *maze, nm_point at);

struct sweep_request {
    const struct move_costs *costs;
    const int32_t *node_at; /* as for a flood */
    struct box pen;
    int32_t sources[SWEEP_LANES]; /* open cells that have this pen */
    int count;
};

/* Whether no path in a pen is too long for an edge. */
bool nm_can_sweep(const struct move_costs *costs);

struct sweep;
/* NULL if there is no memory. free() takes it back. */
struct sweep *nm_sweep_new(void);
void nm_sweep(struct sweep *sweep, const struct sweep_request *request, bool both_headings);
/* Appends the edges of one of the last sweep's sources. False if there is no memory. */
bool nm_swept_edges(const struct sweep *sweep, int source, enum heading heading, edge_list *edges);

#endif
