#include "graph/paths.h"

#include "graph/bounds.h"

#include <stdlib.h>

enum {
    BATCH = 64, /* edges relaxed at once */
    EDGES_A_LINE = CACHE_LINE / sizeof(struct edge),
    FEW_EDGES = 8,
    NEARBY_ROWS = 2
};

struct trail {
    uint32_t target_stamp;
    int32_t to_end, parent;
};

struct run {
    struct path_search *search;
    const struct graph *graph;
    enum heading heading;
    const struct edges *edges;
    const edge_list *from, *to; /* the sources and targets, or going BACKWARD the reverse */
    bool keeps_trail;
    /* For each node, `epoch` less its time. Earlier searches left less than any of this one's. */
    uint64_t *lead, epoch;
    struct trail *trails;
    uint32_t target_stamp;
    int32_t longest_target;
    int32_t last; /* of the best path, if this run found it */
    struct aim aim;
};

static ALWAYS_INLINE int64_t time_at(const struct run *run, int32_t node) {
    return (int64_t)(run->epoch - run->lead[node]);
}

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

/* The first pass has no branch to mispredict, and starts the loads that the second needs. */
static ALWAYS_INLINE void relax_batch(const struct run *run, const struct landmarks *landmarks,
                                      struct edges edges, struct visit from) {
    struct edge shorter[BATCH];
    uint32_t count = 0;
    uint64_t *leads = run->lead;

    const uint64_t lead = run->epoch - (uint64_t)from.time;
    for (uint32_t i = 0; i < edges.count; i++) {
        struct edge edge = shorter[count] = edges.items[i];
        prefetch_row(landmarks, edge.node);
        PREFETCH(&run->edges[edge.node]);
        uint64_t old = leads[edge.node], offer = lead - (uint64_t)edge.length;
        leads[edge.node] = offer > old ? offer : old;
        count += offer > old;
    }
    const int64_t best = run->search->best;
    for (uint32_t i = 0; i < count; i++) {
        int32_t node = shorter[i].node;
        PREFETCH(run->edges[node].items);
        /* With few edges a search mostly waits for rows, and the next are likely to be these. */
        for (int32_t step = 1; step <= NEARBY_ROWS && edges.count <= FEW_EDGES; step++) {
            prefetch_row(landmarks, node - step);
            prefetch_row(landmarks, node + step);
        }
        int64_t time = from.time + shorter[i].length,
                key = time + lower_bound(landmarks, &run->aim, node);
        if (key < best)
            radix_push(&run->search->queue, (struct entry){key, time, node, (uint32_t)from.node});
    }
}

static ALWAYS_INLINE void relax(const struct run *run, const struct landmarks *landmarks,
                                struct edges edges, struct visit from) {
    for (uint32_t done = 0; done < edges.count; done += BATCH)
        relax_batch(run, landmarks,
                    (struct edges){edges.items + done,
                                   edges.count - done < BATCH ? edges.count - done : BATCH},
                    from);
}

static ALWAYS_INLINE bool explore(struct run *run, int32_t component) {
    struct path_search *search = run->search;
    const struct landmarks landmarks = run->graph->landmarks;

    radix_clear(&search->queue);
    if (!radix_reserve(&search->queue, run->from->count)) return false;
    for (size_t i = 0; i < run->from->count; i++) {
        const struct edge *source = &run->from->items[i];
        if (run->graph->component[source->node] == component)
            relax(run, &landmarks, (struct edges){source, 1}, (struct visit){NO_NODE, 0});
    }
    for (struct entry entry; radix_pop(&search->queue, &entry) && entry.key < search->best;) {
        struct visit here = {entry.item, entry.value};
        if (here.time != time_at(run, here.node)) continue;
        search->work++;
        struct trail *trail = &run->trails[here.node];
        if (run->keeps_trail) trail->parent = (int32_t)entry.parent;
        /* The bound rules most nodes out as targets, with no need to look. */
        if (entry.key - here.time <= run->longest_target &&
            trail->target_stamp == run->target_stamp && here.time + trail->to_end < search->best) {
            search->best = here.time + trail->to_end;
            run->last = here.node;
        }
        struct edges edges = run->edges[here.node];
        if (search->reroute && !search->reroute(search->context, here.node, &edges)) return false;
        for (uint32_t i = EDGES_A_LINE; i < edges.count; i += EDGES_A_LINE)
            PREFETCH(edges.items + i);
        if (!radix_reserve(&search->queue, edges.count)) return false;
        relax(run, &landmarks, edges, here);
    }
    return true;
}

#ifdef HAVE_AVX2_BACKEND
/* A seventh faster on wide rows, as SSE2 has no maximum of 32-bit numbers. */
static AVX2 bool explore_with_avx2(struct run *run, int32_t component) {
    return explore(run, component);
}
#endif

static bool explore_component(struct run *run, int32_t component) {

#ifdef HAVE_AVX2_BACKEND
    if (run->graph->backend == BACKEND_AVX2) return explore_with_avx2(run, component);
#endif
    return explore(run, component);
}

static bool begin_run(struct run *run) {
    struct path_search *search = run->search;
    size_t count = (size_t)run->graph->capacity;
    uint64_t longest_path = ((uint64_t)count + 2) * LONGEST_EDGE;
    if (!nm_stamps_begin(&search->states, count, sizeof *run->lead, longest_path, UINT64_MAX) ||
        !nm_stamps_begin(&search->trails, count, sizeof *run->trails, 1, UINT32_MAX))
        return false;
    run->edges = run->graph->edges[run->heading];
    run->from = run->heading == FORWARD ? &search->sources : &search->targets;
    run->to = run->heading == FORWARD ? &search->targets : &search->sources;
    run->keeps_trail = search->wants_path || run->heading == BACKWARD;
    run->lead = search->states.items;
    run->trails = search->trails.items;
    run->epoch = search->states.highest;
    run->target_stamp = (uint32_t)search->trails.highest;
    run->last = NO_NODE;
    run->longest_target = 0;
    for (size_t i = 0; i < run->to->count; i++) {
        struct edge target = run->to->items[i];
        struct trail *trail = &run->trails[target.node];
        if (target.length > run->longest_target) run->longest_target = target.length;
        if (trail->target_stamp != run->target_stamp || target.length < trail->to_end)
            *trail = (struct trail){run->target_stamp, target.length, NO_NODE};
    }
    return true;
}

static bool record_path(const struct run *run) {
    struct path_search *search = run->search;
    search->path.count = 0;
    for (int32_t node = run->last; node != NO_NODE;
         node = run->keeps_trail ? run->trails[node].parent : NO_NODE) {
        int64_t time =
            run->heading == FORWARD ? time_at(run, node) : search->best - time_at(run, node);
        if (!LIST_PUSH(search->path, ((struct visit){node, time}))) return false;
    }
    if (run->heading == BACKWARD) reverse_path(search);
    return true;
}

static bool search_component(struct path_search *search, const struct graph *graph,
                             int32_t source) {
    struct run run;
    run.search = search;
    run.graph = graph;
    const int32_t component = graph->component[source];
    if (!nm_aim(&run.aim, graph, FORWARD, &search->targets, component)) return true;
    run.heading =
        !search->reroute && nm_best_bound_is_from_behind(&graph->landmarks, &run.aim, source)
            ? BACKWARD
            : FORWARD;
    if (run.heading == BACKWARD) nm_aim(&run.aim, graph, BACKWARD, &search->sources, component);
    return begin_run(&run) && explore_component(&run, component) &&
           (run.last == NO_NODE || record_path(&run));
}

/* The sources may lie in several components. Each has its own landmarks, and so its own search. */
bool nm_find_path(struct path_search *search, const struct graph *graph) {
    edge_list *sources = &search->sources;
    while (sources->count > 0) {
        const int32_t source = sources->items[0].node;
        if (!search_component(search, graph, source)) return false;
        size_t kept = 0;
        for (size_t i = 0; i < sources->count; i++)
            if (graph->component[sources->items[i].node] != graph->component[source])
                sources->items[kept++] = sources->items[i];
        sources->count = kept;
    }
    return true;
}
