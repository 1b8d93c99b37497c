/* One trip through an index: the better of the way by the graph and the way that needs no reset. */
#include "index/index.h"

struct index_scratch *nm_index_scratch_new(void) {
    return calloc(1, sizeof(struct index_scratch));
}

void nm_index_scratch_free(struct index_scratch *scratch) {
    if (!scratch) return;
    free(scratch->stamps.items);
    free(scratch->queue.items);
    free(scratch->side_queue.items);
    nm_graph_search_free(&scratch->graph);
    free(scratch);
}

static bool list_nodes_near(struct index_scratch *scratch, const nm_index *index, int32_t cell,
                            int32_t range, int32_t goal, edge_list *nodes, int32_t *direct) {
    nodes->count = 0;
    if (index->node_at[cell])
        return LIST_PUSH(*nodes, ((struct edge){index->node_at[cell] - 1, 0}));
    if (index->near.entries) return nm_look_up_nearby(index, cell, range, nodes);
    return nm_find_nearby(scratch, index, cell, range, goal, nodes, direct);
}

static bool trace(const nm_index *index, struct index_scratch *scratch, struct search *search,
                  const struct trip *trip, int32_t last) {
    cell_list *stops = &scratch->queue;
    stops->count = 0;
    if (!LIST_PUSH(*stops, trip->goals.cells[0]) || !LIST_PUSH(search->path, trip->start))
        return false;
    for (int32_t node = last; node != NO_NODE; node = scratch->graph.states[node].parent)
        if (!LIST_PUSH(*stops, maze_cell(index->maze, index->nodes[node].at))) return false;
    for (int64_t ticks; stops->count > 0;)
        if (!nm_search_leg(search, &trip->moves, search->path.items[search->path.count - 1],
                           stops->items[--stops->count], UNLIMITED, true, &ticks))
            return false;
    return true;
}

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

enum outcome nm_index_search(const nm_index *index, struct index_scratch *scratch,
                             struct search *search, const struct trip *trip, bool wants_path,
                             int64_t *ticks) {
    if (!index->edges || index->revision != index->maze->revision || !trip_is_plain(trip) ||
        trip->goals.flag || index->range != narrow_range(trip->range) ||
        trip_has_goal(trip, trip->start))
        return DECLINED;
    struct graph_search *graph = &scratch->graph;
    int32_t start_range = index->waypoints ? FAR : narrow_range(trip->start_range);
    int32_t goal = trip->goals.cells[0], best = FAR, last = NO_NODE;
    scratch->work = 0;
    /* If the search round the start misses a goal within range, a shortest path passes a node. */
    if (!list_nodes_near(scratch, index, trip->start, start_range, goal, &graph->from_start, &best))
        return OUT_OF_MEMORY;
    if (graph->from_start.count > 0 &&
        (!list_nodes_near(scratch, index, goal, lesser(index->range, best), NO_CELL,
                          &graph->to_goal, NULL) ||
         !nm_search_graph(scratch, index, maze_point(index->maze, goal), &best, &last)))
        return OUT_OF_MEMORY;
    search->work += scratch->work;

    if (index->near.entries) {
        int64_t direct;
        if (!nm_search_leg(search, &trip->moves, trip->start, goal, lesser(start_range, best - 1),
                           false, &direct))
            return OUT_OF_MEMORY;
        if (direct != NM_NO_ESCAPE) {
            best = (int32_t)direct;
            last = NO_NODE;
        }
    }
    *ticks = best == FAR ? NM_NO_ESCAPE : best;
    /* Waypoints ignore the start timer, so their answer stands only if that outlasts it. */
    if (index->waypoints && *ticks > trip->start_range) return DECLINED;
    return best == FAR || !wants_path || trace(index, scratch, search, trip, last) ? ANSWERED
                                                                                   : OUT_OF_MEMORY;
}
