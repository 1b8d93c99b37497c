#include "graph/bounds.h"

#include <string.h>

bool nm_graph_begin(struct graph *graph, struct budget *budget, int32_t capacity) {
    struct edges *edges = nm_take(budget, (size_t)capacity, sizeof *edges);
    *graph = (struct graph){
        .capacity = capacity, .edges = {edges, edges}, .backend = nm_fastest_backend()};
    graph->component = nm_take(budget, (size_t)capacity, sizeof *graph->component);
    graph->component_size = nm_take(budget, (size_t)capacity, sizeof *graph->component_size);
    return edges && graph->component && graph->component_size;
}

/* The landmarks need no change: so far, a distance from one is also a distance to it. */
bool nm_graph_make_directed(struct graph *graph, struct budget *budget) {
    struct edges *edges = nm_take(budget, (size_t)graph->capacity, sizeof *edges);
    if (!edges) return false;
    graph->edges[BACKWARD] =
        memcpy(edges, graph->edges[FORWARD], (size_t)graph->count * sizeof *edges);
    return true;
}

int32_t nm_graph_add_node(struct graph *graph) {
    INVARIANT(graph->count < graph->capacity);
    int32_t node = graph->count++;
    graph->component[node] = node;
    graph->component_size[node] = 1;
    forget_distances(&graph->landmarks, node);
    return node;
}

void nm_graph_free(struct graph *graph, struct budget *budget) {
    if (graph_is_directed(graph)) nm_give_back(budget, graph->edges[BACKWARD]);
    nm_give_back(budget, graph->edges[FORWARD]);
    nm_give_back(budget, graph->component);
    nm_give_back(budget, graph->component_size);
    nm_give_back(budget, graph->landmarks.memory);
    *graph = (struct graph){0};
}
