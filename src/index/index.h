/* The index: a graph whose nodes are the resets and whose edges are legs within range.
 *
 * A query finds the nodes near each end (nearby.c, or stored by near_table.c), and joins them by A*
 * (graph_search.c) under lower bounds from landmarks (landmarks.c). */
#ifndef NM_INDEX_H
#define NM_INDEX_H

#include "index/graph_search.h"
#include "search/search.h"

enum { LANDMARKS = 32, NO_NODE = -1, FAR = INT32_MAX };

struct index_scratch {
    struct stamps stamps;
    cell_list queue, side_queue;
    struct graph_search graph;
    int64_t work;
};

struct node {
    nm_point at;
    uint32_t first_edge; /* its edges end where the next node's begin */
    int32_t component;
};

/* A node's distances from the landmarks of its component, capped at INT16_MAX: one cache line. */
struct landmark_row {
    int16_t distance[LANDMARKS];
};

/* For each cell the nodes near it, each packed as length << node_bits | node. */
struct near_table {
    uint32_t *first, *entries;
    int node_bits;
};

struct nm_index {
    const nm_maze *maze;
    uint64_t revision;
    nm_rules rules;
    int32_t range;
    size_t bytes, max_bytes;

    /* Where the timer cannot run out, resets mean nothing and any cells can serve as nodes. */
    bool waypoints;
    int32_t node_count;
    int32_t *node_at; /* for each cell its node plus 1, or 0; NULL if there is no graph */
    struct node *nodes;
    struct edge *edges;
    struct landmark_row *landmarks; /* optional; aligned within landmark_memory */
    void *landmark_memory;
    struct near_table near; /* optional */
};

/* Zeroed memory within the index's cap, or NULL. */
void *nm_index_take(nm_index *index, size_t count, size_t size);
void nm_index_give_back(nm_index *index, void *memory, size_t count, size_t size);

/* Appends the nodes within `range` of `cell`, other than its own, except some to which a shortest
 * path passes another node. It stops at `goal`, if it meets that, and puts its length in *direct.
 * The cells it got to without passing a node are left in scratch->queue, each marked with
 * marks[cell] + 2 * length; there are others there too, with odd differences. */
bool nm_find_nearby(struct index_scratch *scratch, const nm_index *index, int32_t cell,
                    int32_t range, int32_t goal, edge_list *nodes, int32_t *direct);

/* These two add what they can, and leave the index usable if they cannot. */
void nm_add_landmarks(nm_index *index, struct index_scratch *scratch);
void nm_add_near_table(nm_index *index, struct index_scratch *scratch);
/* Appends what nm_find_nearby would, give or take nodes that do not matter. */
bool nm_look_up_nearby(const nm_index *index, int32_t cell, int32_t range, edge_list *nodes);

/* Lowers *minutes to the best way from graph->from_start to graph->to_goal, and if it does, sets
 * *last to that way's last node, whose parents lead back to the start. */
bool nm_search_graph(struct index_scratch *scratch, const nm_index *index, nm_point goal,
                     int32_t *minutes, int32_t *last);

nm_index *nm_index_build(const nm_maze *maze, const nm_rules *rules, size_t max_bytes,
                         const nm_threads *threads);
int64_t nm_index_cost(const nm_maze *maze, const nm_rules *rules);
struct index_scratch *nm_index_scratch_new(void);
void nm_index_scratch_free(struct index_scratch *scratch);
enum outcome nm_index_search(const nm_index *index, struct index_scratch *scratch,
                             struct search *search, const struct trip *trip, bool wants_path,
                             int64_t *ticks);

static inline int32_t narrow_range(int64_t range) { return range < FAR ? (int32_t)range : FAR; }

#endif
