#include "graph/paths.h"

#include "graph/bounds.h"

#include <stdlib.h>

/* What is looked at along every edge is kept apart from what is looked at once a node. */
struct state {
    uint32_t stamp;
    int32_t bound;
    int64_t time;
};

struct trail {
    uint32_t target_stamp;
    int32_t to_end, parent;
};

struct run {
    struct path_search *search;
    const struct graph *graph;
    struct state *states;
    struct trail *trails;
    uint32_t stamp, target_stamp;
    int32_t last; /* of the best path, if this run found it */
    struct aim aim;
};

void nm_path_search_free(struct path_search *search) {
    free(search->sources.items);
    free(search->targets.items);
    free(search->path.items);
    free(search->states.items);
    free(search->trails.items);
    free(search->fuel_states.items);
    free(search->queue.slots.items);
    free(search->heap.items);
    free(search->labels.items);
}

static ALWAYS_INLINE void relax(const struct run *run, const struct landmarks *landmarks,
                                struct edges edges, struct visit from, int64_t best) {
    struct radix_queue *queue = &run->search->queue;
    struct state *states = run->states;
    const uint32_t stamp = run->stamp;
    for (const struct edge *edge = edges.items; edges.count > 0; edges.count--, edge++) {
        struct state *state = &states[edge->node];
        int64_t time = from.time + edge->length;
        if (state->stamp != stamp) {
            state->stamp = stamp;
            state->bound = lower_bound(landmarks, &run->aim, edge->node);
        } else if (time >= state->time) {
            continue;
        }
        state->time = time;
        if (time + state->bound < best)
            radix_push(queue,
                       (struct entry){time + state->bound, time, edge->node, (uint32_t)from.node});
    }
}

static ALWAYS_INLINE bool explore(struct run *run, int32_t component) {
    struct path_search *search = run->search;
    const struct landmarks landmarks = run->graph->landmarks;
    const struct edges *all_edges = run->graph->edges[FORWARD];
    radix_clear(&search->queue);
    if (!radix_reserve(&search->queue, search->sources.count)) return false;
    for (size_t i = 0; i < search->sources.count; i++) {
        const struct edge *source = &search->sources.items[i];
        if (run->graph->component[source->node] == component)
            relax(run, &landmarks, (struct edges){source, 1}, (struct visit){NO_NODE, 0},
                  search->best);
    }
    for (struct entry entry; radix_pop(&search->queue, &entry) && entry.key < search->best;) {
        struct visit here = {entry.item, entry.value};
        if (here.time != run->states[here.node].time) continue;
        search->work++;
        struct trail *trail = &run->trails[here.node];
        trail->parent = (int32_t)entry.parent;
        if (trail->target_stamp == run->target_stamp && here.time + trail->to_end < search->best) {
            search->best = here.time + trail->to_end;
            run->last = here.node;
        }
        struct edges edges = all_edges[here.node];
        if (search->reroute && !search->reroute(search->context, here.node, &edges)) return false;
        if (!radix_reserve(&search->queue, edges.count)) return false;
        relax(run, &landmarks, edges, here, search->best);
    }
    return true;
}

#ifdef HAVE_AVX2_BACKEND
static AVX2 bool explore_with_avx2(struct run *run, int32_t component) {
    return explore(run, component);
}
#endif

static bool explore_component(struct run *run, int32_t component) {
    if (!nm_aim(&run->aim, run->graph, FORWARD, &run->search->targets, component)) return true;
#ifdef HAVE_AVX2_BACKEND
    if (run->graph->backend == BACKEND_AVX2) return explore_with_avx2(run, component);
#endif
    return explore(run, component);
}

static bool begin_run(struct run *run, struct path_search *search, const struct graph *graph) {
    size_t count = (size_t)graph->capacity;
    if (!nm_stamps_begin(&search->states, count, sizeof *run->states, 1, UINT32_MAX) ||
        !nm_stamps_begin(&search->trails, count, sizeof *run->trails, 1, UINT32_MAX))
        return false;
    run->search = search;
    run->graph = graph;
    run->states = search->states.items;
    run->trails = search->trails.items;
    run->stamp = (uint32_t)search->states.highest;
    run->target_stamp = (uint32_t)search->trails.highest;
    run->last = NO_NODE;
    for (size_t i = 0; i < search->targets.count; i++) {
        struct edge target = search->targets.items[i];
        struct trail *trail = &run->trails[target.node];
        if (trail->target_stamp != run->target_stamp || target.length < trail->to_end)
            *trail = (struct trail){run->target_stamp, target.length, NO_NODE};
    }
    return true;
}

bool nm_find_path(struct path_search *search, const struct graph *graph) {
    if (!search->sources.count || !search->targets.count) return true;
    struct run run;
    if (!begin_run(&run, search, graph)) return false;
    /* The sources may lie in several components. Each has its own landmarks, and so its own turn.
     */
    int32_t latest = NO_NODE;
    for (size_t i = 0; i < search->sources.count; i++) {
        int32_t node = search->sources.items[i].node;
        if (run.states[node].stamp == run.stamp || graph->component[node] == latest) continue;
        if (!explore_component(&run, latest = graph->component[node])) return false;
    }
    if (run.last != NO_NODE) search->path.count = 0;
    for (int32_t node = run.last; node != NO_NODE; node = run.trails[node].parent) {
        if (!LIST_PUSH(search->path, ((struct visit){node, run.states[node].time}))) return false;
        if (!search->wants_path) break;
    }
    return true;
}
