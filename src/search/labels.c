#include "search/labels.h"

/* The timers of the last label settled on a cell, and of the earliest better one in the queue. */
struct cell_state {
    int64_t settled, queued;
    uint32_t queued_ticks; /* cut short, as all that are in the queue lie within 2^31 */
    uint32_t stamp;
};

enum { NO_LABEL = -1 };

/* The ways that do not turn back, as bits, after each way of arriving. A cell that lies back is a
 * straight move from the cell before, which gets there sooner and, but for a reset, with more left.
 */
static const uint8_t onward[ALL_WAYS] = {0x5D, 0xAE, 0x37, 0xCB, 0x75, 0xB6, 0xD9, 0xEA};

static ALWAYS_INLINE int64_t estimate(const struct label_plan *plan, int32_t cell, nm_point at,
                                      enum label_mode mode) {
    return mode == ON_HEAP && plan->guide ? distance_at(plan->guide, cell)
                                          : moves_bound(plan->moves, box_gap(plan->aim, at));
}

static ALWAYS_INLINE bool is_no_later(uint32_t ticks, uint32_t other) {
    return other - ticks <= INT32_MAX;
}

/* Whether a label on the cell comes no later than this one, with no less on its timer. */
static ALWAYS_INLINE bool is_outdone(const struct label_search *search, int32_t cell, int64_t ticks,
                                     int64_t timer) {
    const struct cell_state *state = (const struct cell_state *)search->states.items + cell;
    return (state->stamp == search->states.highest) &
           ((timer <= state->settled) |
            ((timer <= state->queued) & is_no_later(state->queued_ticks, (uint32_t)ticks)));
}

static ALWAYS_INLINE void note_queued(struct label_search *search, int32_t cell, int64_t ticks,
                                      int64_t timer) {
    struct cell_state *state = (struct cell_state *)search->states.items + cell;
    uint32_t stamp = (uint32_t)search->states.highest;
    if (state->stamp != stamp) *state = (struct cell_state){NO_LABEL, NO_LABEL, 0, stamp};
    if (state->queued > state->settled && !is_no_later((uint32_t)ticks, state->queued_ticks))
        return;
    state->queued = timer;
    state->queued_ticks = (uint32_t)ticks;
}

/* Queues a label, unless it is outdone or past a limit. `entry` has its ticks for a key, and its
 * timer on arrival for a value. */
static ALWAYS_INLINE void offer(struct label_search *search, struct entry entry, nm_point at,
                                bool is_move, enum label_mode mode) {
    const struct label_plan *plan = &search->plan;
    const int32_t cell = cell_of(entry);
    const int64_t ticks = entry.key;
    const bool refills = (plan->moves->maze->cells[cell] & CELL_RESET) && !plan->wait;
    const int64_t timer = refills ? plan->full : entry.value;
    if (mode == TIMELESS ? !distance_lower(&search->ticks, cell, ticks)
                         : is_outdone(search, cell, ticks, timer))
        return;
    int64_t to_go = estimate(plan, cell, at, mode);
    if (to_go > plan->limit - ticks) return;
    if (mode != TIMELESS && entry.value < plan->lowest && is_move) {
        search->has_forbidden_move = true;
        return;
    }
    if (mode != TIMELESS) note_queued(search, cell, ticks, timer);
    entry.key += to_go;
    entry.value = mode == TIMELESS ? ticks : timer;
    if (mode == ON_HEAP)
        search->lacks_memory |= !nm_heap_push(&search->heap, entry);
    else
        ring_push(&search->ticks.queue, entry);
}

static ALWAYS_INLINE void expand(struct label_search *search, struct label from, int last_way,
                                 uint32_t place, enum label_mode mode) {
    const struct moves *moves = search->plan.moves;
    const int64_t drain = from.timer == UNLIMITED ? 0 : moves->tick;
    bool may_turn_back =
        from.ticks == 0 || (mode != TIMELESS && (moves->maze->cells[from.cell] & CELL_RESET));
    unsigned ways =
        (may_turn_back ? UINT8_MAX : onward[last_way]) & moves_open_ways(moves, from.cell);
    for (; ways; ways &= ways - 1) {
        int way = lowest_bit(ways);
        int32_t cell = from.cell + moves->offsets[way];
        int64_t length = moves_cost(moves, cell) * moves_length(moves, way);
        if (length)
            offer(search,
                  (struct entry){from.ticks + length, from.timer - length * drain,
                                 item_of(cell, way), place},
                  (nm_point){from.at.x + way_shifts[way].x, from.at.y + way_shifts[way].y}, true,
                  mode);
    }
}

/* A wait may be far longer than any move, so it joins the queue only once it is near. */
static bool end_waits(struct label_search *search, enum label_mode mode) {
    struct ring_queue *ring = &search->ticks.queue;
    while (search->waiting.count > 0) {
        const int64_t key = search->waiting.items[0].key;
        if (mode == ON_HEAP ? search->heap.count == 0 : ring->waiting == 0)
            ring->key = search->last_key = key;
        if (key > search->last_key + search->spread) break;
        struct entry entry;
        nm_heap_pop(&search->waiting, &entry);
        search->lacks_memory |= !ring_reserve(ring, 1);
        if (search->lacks_memory) return false;
        offer(search, (struct entry){entry.value, search->plan.full, entry.item, entry.parent},
              maze_point(search->plan.moves->maze, cell_of(entry)), false, mode);
    }
    return true;
}

/* Estimates are consistent, so the labels of one cell leave the queue in order of time. This takes
 * the next that no other has outdone meanwhile, and marks it settled. */
static ALWAYS_INLINE bool take(struct label_search *search, struct entry *entry, bool *is_first,
                               enum label_mode mode) {
    *is_first = true;
    while ((mode == TIMELESS || search->waiting.count == 0 || end_waits(search, mode)) &&
           (mode == ON_HEAP ? nm_heap_pop(&search->heap, entry)
                            : ring_pop(&search->ticks.queue, entry))) {
        if (mode == TIMELESS) {
            if (entry->value == distance_at(&search->ticks, cell_of(*entry))) return true;
            continue;
        }
        search->last_key = entry->key;
        struct cell_state *state = (struct cell_state *)search->states.items + cell_of(*entry);
        *is_first = state->settled == NO_LABEL;
        if (entry->value <= state->settled || (*is_first && entry->value < state->queued)) continue;
        state->settled = search->plan.wants_only_firsts ? UNLIMITED : entry->value;
        return true;
    }
    return false;
}

static ALWAYS_INLINE bool settle(struct label_search *search, struct label *label,
                                 enum label_mode mode) {
    const struct label_plan *plan = &search->plan;
    struct entry entry;
    bool is_first;
    if (!take(search, &entry, &is_first, mode)) return false;
    int32_t cell = cell_of(entry);
    uint32_t place = (uint32_t)search->trail.count;
    search->lacks_memory = !ring_reserve(&search->ticks.queue, ALL_WAYS) ||
                           (plan->keeps_trail &&
                            (place == NO_PARENT ||
                             !LIST_PUSH(search->trail, ((struct trail_step){cell, entry.parent}))));
    if (search->lacks_memory) return false;

    nm_point at = maze_point(plan->moves->maze, cell);
    int64_t ticks = mode == TIMELESS ? entry.value : entry.key - estimate(plan, cell, at, mode);
    *label = (struct label){
        cell, at, ticks, mode == TIMELESS ? UNLIMITED : entry.value, is_first, ticks == entry.key};
    expand(search, *label, way_of(entry), place, mode);
    /* A later wait on the same reset would end later with no more. */
    if (mode != TIMELESS && plan->wait && is_first && entry.value < plan->full &&
        (plan->moves->maze->cells[cell] & CELL_RESET))
        search->lacks_memory |=
            !nm_heap_push(&search->waiting, (struct entry){entry.key + plan->wait,
                                                           ticks + plan->wait, entry.item, place});
    return !search->lacks_memory;
}

bool nm_labels_next(struct label_search *search, struct label *label) {
    if (search->plan.wants_only_firsts && search->has_forbidden_move) {
        search->plan.wants_only_firsts = false;
        search->lacks_memory = !nm_labels_begin(search, search->plan);
        if (search->lacks_memory) return false;
    }
    return search->mode == TIMELESS  ? settle(search, label, TIMELESS)
           : search->mode == ON_RING ? settle(search, label, ON_RING)
                                     : settle(search, label, ON_HEAP);
}

bool nm_labels_begin(struct label_search *search, struct label_plan plan) {
    const nm_maze *maze = plan.moves->maze;
    /* A move adds its length to the ticks, and at most as much to the estimate. */
    int64_t spread = 2 * moves_longest(plan.moves);
    /* An exact guide makes wide ties. The heap takes the most timer first, which keeps a cell from
     * being entered again for each reset within one. */
    enum label_mode mode = plan.guide || spread >= WIDEST_RING ? ON_HEAP
                           : plan.at_start == UNLIMITED        ? TIMELESS
                                                               : ON_RING;
    search->mode = mode;
    search->plan = plan;
    search->spread = spread;
    search->heap.count = search->waiting.count = search->trail.count = 0;
    search->has_forbidden_move = search->lacks_memory = false;
    nm_point start = maze_point(maze, plan.start);
    struct ring_queue *queue = &search->ticks.queue;
    if (!(mode == TIMELESS ? nm_distances_begin(&search->ticks, plan.moves, UNLIMITED)
                           : nm_stamps_begin(&search->states, maze_span(maze),
                                             sizeof(struct cell_state), 1, UINT32_MAX)) ||
        !nm_ring_begin(queue, estimate(&plan, plan.start, start, mode),
                       mode == ON_HEAP ? 0 : spread) ||
        !ring_reserve(queue, 1))
        return false;
    offer(search, (struct entry){0, plan.at_start, item_of(plan.start, 0), NO_PARENT}, start, false,
          mode);
    return !search->lacks_memory;
}

void nm_labels_free(struct label_search *search) {
    nm_distances_free(&search->ticks);
    free(search->states.items);
    free(search->heap.items);
    free(search->waiting.items);
    free(search->trail.items);
}
