#include "graph/bounds.h"

static void include_end(struct aim *aim, const struct landmarks *landmarks, struct edge end) {
    int32_t row[LANDMARKS];
    read_row(landmarks, end.node, row);
    for (int i = 0; i < LANDMARKS; i++) {
        int32_t beyond = row[i] + end.length, within = row[i] - end.length;
        aim->beyond[i] = beyond < aim->beyond[i] ? beyond : aim->beyond[i];
        aim->within[i] = within > aim->within[i] ? within : aim->within[i];
    }
}

bool nm_aim(struct aim *aim, const struct graph *graph, enum heading heading, const edge_list *ends,
            int32_t component) {
    const int32_t cap = farthest_distance(&graph->landmarks);
    for (int i = 0; i < LANDMARKS; i++) {
        aim->beyond[i] = cap;
        aim->within[i] = 0;
    }
    bool found = false;
    for (size_t i = 0; i < ends->count; i++) {
        if (graph->component[ends->items[i].node] != component) continue;
        found = true;
        if (graph->landmarks.rows) include_end(aim, &graph->landmarks, ends->items[i]);
    }
    /* Where the way back differs from the way out, a distance gives only one of the two bounds. */
    for (int i = 0; graph_is_directed(graph) && i < LANDMARKS; i++) {
        if (landmark_heading(graph, i) == heading)
            aim->within[i] = cap;
        else
            aim->beyond[i] = 0;
    }
    for (int i = 0; i < LANDMARKS; i++) {
        aim->narrow_beyond[i] = (int16_t)aim->beyond[i];
        aim->narrow_within[i] = (int16_t)aim->within[i];
    }
    return found;
}

bool nm_best_bound_is_from_behind(const struct landmarks *landmarks, const struct aim *aim,
                                  int32_t node) {
    if (!landmarks->rows) return false;
    int32_t row[LANDMARKS], behind = 0, beyond = 0;
    read_row(landmarks, node, row);
    for (int i = 0; i < LANDMARKS; i++) {
        behind = aim->beyond[i] - row[i] > behind ? aim->beyond[i] - row[i] : behind;
        beyond = row[i] - aim->within[i] > beyond ? row[i] - aim->within[i] : beyond;
    }
    return behind > beyond;
}
