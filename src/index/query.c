/* One trip through an index: the better of the way by the graph and the way that needs no reset. */
#include "index/index.h"

bool nm_index_serves(const nm_index *index, const struct trip *trip) {
    return index->edges && index->revision == trip->maze->revision && index->range == trip->range;
}

static bool list_nodes_near(nm_solver *solver, const nm_index *index, int32_t cell, int32_t range,
                            int32_t goal, edge_list *nodes, int32_t *direct) {
    nodes->count = 0;
    if (index->node_at[cell])
        return LIST_PUSH(*nodes, ((struct edge){index->node_at[cell] - 1, 0}));
    if (index->near.entries) return nm_look_up_nearby(index, cell, range, nodes);
    return nm_find_nearby(solver, index, cell, range, goal, nodes, direct);
}

static bool list_corners(nm_solver *solver, const nm_index *index, int32_t goal, int32_t last) {
    if (!LIST_PUSH(solver->corners, goal)) return false;
    for (int32_t node = last; node != NO_NODE; node = solver->graph.states[node].parent)
        if (!LIST_PUSH(solver->corners, maze_cell(index->maze, index->nodes[node].at)))
            return false;
    return true;
}

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

bool nm_search_index(nm_solver *solver, const nm_index *index, const struct trip *trip,
                     int64_t *minutes) {
    struct graph_search *graph = &solver->graph;
    int32_t start_range = index->waypoints ? UNLIMITED : trip->start_range;
    int32_t best = UNLIMITED, last = NO_NODE;
    /* If the search round the start misses a goal within range, a shortest path passes a node. */
    if (!list_nodes_near(solver, index, trip->start, start_range, trip->goal, &graph->from_start,
                         &best))
        return false;
    if (graph->from_start.count > 0 &&
        (!list_nodes_near(solver, index, trip->goal, lesser(index->range, best), NO_CELL,
                          &graph->to_goal, NULL) ||
         !nm_search_graph(solver, index, maze_point(index->maze, trip->goal), &best, &last)))
        return false;

    if (index->near.entries) {
        int32_t direct;
        if (!nm_search_leg(solver, index->maze, trip->start, trip->goal,
                           lesser(start_range, best - 1), &direct))
            return false;
        if (direct != NM_NO_ESCAPE) {
            best = direct;
            last = NO_NODE;
        }
    }
    *minutes = best == UNLIMITED ? NM_NO_ESCAPE : best;
    return best == UNLIMITED || !(solver->details & NM_WANT_ROUTE) ||
           list_corners(solver, index, trip->goal, last);
}
