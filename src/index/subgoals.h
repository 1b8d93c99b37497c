/* The nodes next to a cell on level ground, where every corner of a wall is a node.
 *
 * A shortest path bends only at corners. If none of the tied paths between two cells passes a node,
 * then no wall touches the parallelogram that they fill, for a corner of it would lie on one. So it
 * is enough to walk out along a spine and look along its ribs, each no further than the one before.
 * This is the simple subgoal graph of Uras, Koenig and Hernandez. */
#ifndef NM_SUBGOALS_H
#define NM_SUBGOALS_H

#include "index/flood.h"

/* A bit for each cell that stops a look, being closed or a node. A zeroed one is empty. */
struct obstacles {
    uint64_t *by_rows, *by_columns;
};

/* What a look round a cell met, besides nodes. */
struct ground_read {
    struct box box;
    int64_t work;
    bool overflowed; /* a node is further than LONGEST_EDGE */
};

/* For an open cell: whether a closed one lies diagonally from it, between two open ones. */
static inline bool is_corner(const struct moves *moves, int32_t cell) {
#pragma GCC unroll 4
    for (int way = STRAIGHT_WAYS; way < ALL_WAYS; way++)
        if (!moves_cost(moves, cell + moves->offsets[way]) &&
            moves_cost(moves, cell + moves->offsets[way & 1]) &&
            moves_cost(moves, cell + moves->offsets[way >> 1]))
            return true;
    return false;
}

/* False if the budget or the memory runs out. */
bool nm_obstacles_begin(struct obstacles *obstacles, const struct moves *moves,
                        const int32_t *node_at, struct budget *budget);
void nm_obstacles_set(struct obstacles *obstacles, const nm_maze *maze, nm_point at, bool stops);
void nm_obstacles_free(struct obstacles *obstacles, struct budget *budget);

/* Appends the nodes in sight of a cell. False if there is no memory. */
bool nm_find_subgoals_near(const struct obstacles *obstacles, const struct move_costs *costs,
                           const int32_t *node_at, int32_t cell, edge_list *nodes,
                           struct ground_read *view);

#endif
