/* A* over the index's graph, from the nodes near the start to those near the goal. */
#include "index/index.h"

/* What is known of the goal. By the triangle inequality, a node at distance d from a landmark is at
 * least beyond - d and at least d - within from the goal, whichever last node it goes by. */
struct target {
    nm_point at;
    int16_t beyond[LANDMARKS], within[LANDMARKS];
};

void nm_graph_search_free(struct graph_search *graph) {
    free(graph->states);
    free(graph->queue.heads.items);
    free(graph->queue.entries.items);
    free(graph->from_start.items);
    free(graph->to_goal.items);
}

static bool begin_search(struct graph_search *graph, size_t node_count) {
    if (graph->state_count < node_count || graph->search == UINT32_MAX) {
        free(graph->states);
        graph->states = calloc(node_count, sizeof *graph->states);
        graph->state_count = graph->states ? node_count : 0;
        graph->search = 0;
        if (!graph->states) return false;
    }
    graph->search++;
    bucket_clear(&graph->queue);
    return true;
}

static void include_last_node(struct target *target, const struct landmark_row *row,
                              int32_t length) {
    for (int i = 0; i < LANDMARKS; i++) {
        int32_t beyond = row->distance[i] + length, within = row->distance[i] - length;
        if (beyond < target->beyond[i]) target->beyond[i] = (int16_t)beyond;
        if (within > target->within[i]) target->within[i] = (int16_t)within;
    }
}

/* Never too high, and never drops by more than an edge's length, so a node is settled once. */
static inline int32_t estimate(const nm_index *index, const struct target *target, int32_t node) {
    int32_t straight = grid_distance(index->nodes[node].at, target->at);
    if (!index->landmarks) return straight;
    const int16_t *distance = index->landmarks[node].distance;
    int16_t bound = 0;
    for (int i = 0; i < LANDMARKS; i++) {
        int16_t ahead = (int16_t)(target->beyond[i] - distance[i]);
        int16_t behind = (int16_t)(distance[i] - target->within[i]);
        int16_t larger = (int16_t)(ahead > behind ? ahead : behind);
        bound = (int16_t)(larger > bound ? larger : bound);
    }
    return bound > straight ? bound : straight;
}

static inline struct node_state *state_of(struct graph_search *graph, const nm_index *index,
                                          const struct target *target, int32_t node) {
    struct node_state *state = &graph->states[node];
    if (state->search != graph->search)
        *state =
            (struct node_state){graph->search, FAR, estimate(index, target, node), NO_NODE, FAR};
    return state;
}

static bool in_component(const nm_index *index, struct edge edge, int32_t component) {
    return index->nodes[edge.node].component == component;
}

/* False if no node near the goal is in the component. */
static bool aim(const struct graph_search *graph, const nm_index *index, int32_t component,
                struct target *target) {
    bool found = false;
    for (int i = 0; i < LANDMARKS; i++) {
        target->beyond[i] = INT16_MAX;
        target->within[i] = 0;
    }
    for (size_t i = 0; i < graph->to_goal.count; i++) {
        struct edge last = graph->to_goal.items[i];
        if (!in_component(index, last, component)) continue;
        found = true;
        if (index->landmarks) include_last_node(target, &index->landmarks[last.node], last.length);
    }
    return found;
}

/* Queues the first nodes, with keys counted from *least_total to keep the buckets few. */
static bool seed(struct graph_search *graph, const nm_index *index, int32_t component,
                 const struct target *target, int32_t *least_total) {
    for (size_t i = 0; i < graph->to_goal.count; i++) {
        struct edge last = graph->to_goal.items[i];
        if (in_component(index, last, component))
            state_of(graph, index, target, last.node)->to_goal = last.length;
    }
    *least_total = FAR;
    for (size_t i = 0; i < graph->from_start.count; i++) {
        struct edge first = graph->from_start.items[i];
        if (!in_component(index, first, component)) continue;
        struct node_state *state = state_of(graph, index, target, first.node);
        state->minutes = first.length;
        if (first.length + state->estimate < *least_total)
            *least_total = first.length + state->estimate;
    }
    for (size_t i = 0; i < graph->from_start.count; i++) {
        struct edge first = graph->from_start.items[i];
        if (!in_component(index, first, component)) continue;
        int32_t total = first.length + graph->states[first.node].estimate;
        if (!bucket_push(&graph->queue, (size_t)(total - *least_total), first.node)) return false;
    }
    return true;
}

static bool search_component(struct index_scratch *scratch, const nm_index *index,
                             int32_t component, nm_point goal, int32_t *minutes, int32_t *last) {
    struct graph_search *graph = &scratch->graph;
    struct target target = {.at = goal};
    int32_t least_total;
    if (!aim(graph, index, component, &target)) return true;
    if (!begin_search(graph, (size_t)index->node_count) ||
        !seed(graph, index, component, &target, &least_total))
        return false;

    for (int32_t node; bucket_pop(&graph->queue, &node);) {
        int32_t total = least_total + (int32_t)graph->queue.key;
        if (total >= *minutes) break;
        struct node_state here = graph->states[node];
        if (here.minutes + here.estimate != total) continue;
        scratch->work++;
        if (here.to_goal < *minutes - here.minutes) {
            *minutes = here.minutes + here.to_goal;
            *last = node;
        }
        const struct edge *edge = index->edges + index->nodes[node].first_edge;
        const struct edge *end = index->edges + index->nodes[node + 1].first_edge;
        for (; edge < end; edge++) {
            struct node_state *there = state_of(graph, index, &target, edge->node);
            int32_t arrival = here.minutes + edge->length;
            if (arrival >= there->minutes) continue;
            there->minutes = arrival;
            there->parent = node;
            size_t key = (size_t)(arrival + there->estimate - least_total);
            if (!bucket_push(&graph->queue, key, edge->node)) return false;
        }
    }
    return true;
}

bool nm_search_graph(struct index_scratch *scratch, const nm_index *index, nm_point goal,
                     int32_t *minutes, int32_t *last) {
    /* An end can be in range of resets that are out of range of each other. Each such component has
     * its own landmarks, and so its own search. */
    edge_list *firsts = &scratch->graph.from_start;
    while (firsts->count > 0) {
        int32_t component = index->nodes[firsts->items[0].node].component;
        if (!search_component(scratch, index, component, goal, minutes, last)) return false;
        size_t kept = 0;
        for (size_t i = 0; i < firsts->count; i++)
            if (!in_component(index, firsts->items[i], component))
                firsts->items[kept++] = firsts->items[i];
        firsts->count = kept;
    }
    return true;
}
