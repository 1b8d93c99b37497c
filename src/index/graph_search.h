/* The part of a solver's memory that searches an index. */
#ifndef NM_GRAPH_SEARCH_H
#define NM_GRAPH_SEARCH_H

#include "index/bucket_queue.h"

/* A node, and the moves it takes to get there. */
struct edge {
    int32_t node, length;
};

typedef LIST(struct edge) edge_list;

struct node_state {
    uint32_t search; /* the rest is stale unless this is the current search */
    int32_t minutes, estimate, parent;
    int32_t to_goal; /* FAR unless the goal is one leg away */
};

struct graph_search {
    struct node_state *states;
    size_t state_count;
    uint32_t search;
    struct bucket_queue queue;
    edge_list from_start, to_goal;
};

void nm_graph_search_free(struct graph_search *graph);

#endif
