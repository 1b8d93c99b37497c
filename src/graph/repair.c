/* Follows changed edges. A longer or a lost edge breaks no bound and is ignored. A shorter or a new
 * one joins its two components, and lowers distances until no edge is shorter than the rise on it.
 */
#include "graph/bounds.h"

enum { MOST_VISITS_PER_NODE = 8 };

/* Nodes whose edges must be looked at, first in first out, each at most once at a time. */
struct backlog {
    int32_t *ring;
    uint8_t *waits;
    size_t size, head, tail;
};

static void enqueue(struct backlog *backlog, int32_t node) {
    if (backlog->waits[node]) return;
    backlog->waits[node] = true;
    backlog->ring[backlog->tail++ % backlog->size] = node;
}

static void rename_node(struct graph *graph, int32_t node, int32_t component) {
    graph->component[node] = component;
    forget_distances(&graph->landmarks, node);
}

/* The smaller takes the larger's name and landmarks. Adds to *work. */
static void join_components(struct graph *graph, int32_t one, int32_t other, size_t *work) {
    if (one == other) return;
    int32_t *size = graph->component_size;
    int32_t larger = size[one] >= size[other] ? one : other, smaller = one + other - larger;
    size[larger] += size[smaller];
    if (size[smaller] == 1) {
        rename_node(graph, smaller, larger);
        return;
    }
    for (int32_t node = 0; node < graph->count; node++)
        if (graph->component[node] == smaller) rename_node(graph, node, larger);
    *work += (size_t)graph->count / LANDMARKS;
}

static void lower_neighbours(struct graph *graph, enum heading heading, int32_t node,
                             struct backlog *backlog) {
    int first = heading == FORWARD ? 0 : LANDMARKS / 2;
    int end = graph_is_directed(graph) ? first + LANDMARKS / 2 : LANDMARKS;
    int32_t here[LANDMARKS], there[LANDMARKS];
    read_row(&graph->landmarks, node, here);
    struct edges edges = graph->edges[heading][node];
    for (uint32_t i = 0; i < edges.count; i++) {
        struct edge edge = edges.items[i];
        read_row(&graph->landmarks, edge.node, there);
        int32_t rise = 0;
        for (int j = first; j < end; j++)
            rise = there[j] - here[j] > rise ? there[j] - here[j] : rise;
        if (rise <= edge.length) continue;
        for (int j = first; j < end; j++)
            if (there[j] - here[j] > edge.length)
                write_distance(&graph->landmarks, edge.node, j, here[j] + edge.length);
        enqueue(backlog, edge.node);
    }
}

static bool lower_distances(struct graph *graph, struct budget *budget, const node_list *changed,
                            size_t most_work) {
    struct backlog backlog = {.size = (size_t)graph->count};
    backlog.ring = nm_take(budget, backlog.size, sizeof *backlog.ring + sizeof *backlog.waits);
    if (!backlog.ring) return false;
    backlog.waits = (uint8_t *)(backlog.ring + backlog.size);
    for (size_t i = 0; i < changed->count; i++) enqueue(&backlog, changed->items[i]);
    while (backlog.head < backlog.tail && backlog.head < most_work) {
        int32_t node = backlog.ring[backlog.head++ % backlog.size];
        backlog.waits[node] = false;
        lower_neighbours(graph, FORWARD, node, &backlog);
        if (graph_is_directed(graph)) lower_neighbours(graph, BACKWARD, node, &backlog);
    }
    nm_give_back(budget, backlog.ring);
    return backlog.head == backlog.tail;
}

bool nm_graph_repair(struct graph *graph, struct budget *budget, const node_list *changed) {
    size_t work = 0, most_work = MOST_VISITS_PER_NODE * (size_t)graph->count;
    for (size_t i = 0; i < changed->count; i++) {
        int32_t node = changed->items[i];
        for (int heading = 0; heading <= graph_is_directed(graph); heading++) {
            struct edges edges = graph->edges[heading][node];
            for (uint32_t j = 0; j < edges.count; j++)
                join_components(graph, graph->component[node],
                                graph->component[edges.items[j].node], &work);
        }
        if (work > most_work) return false;
    }
    return !graph->landmarks.rows || lower_distances(graph, budget, changed, most_work);
}
