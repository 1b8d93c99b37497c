#include "search/labels.h"

/* The best label so far on a cell: the earliest in the queue, and later the last one settled. */
struct cell_state {
    int64_t timer;
    uint32_t stamp;
    union {
        uint32_t ticks;       /* while queued; cut short, as all in the queue are within 2^31 */
        uint32_t first_label; /* once settled */
    };
};

enum { QUEUED = 1, SETTLED = 2 };

static ALWAYS_INLINE int64_t estimate(const struct label_plan *plan, int32_t cell, nm_point at,
                                      bool is_guided) {
    return is_guided ? distance_at(plan->guide, cell)
                     : moves_bound(plan->moves, box_gap(plan->aim, at));
}

/* Whether a label on the cell comes no later than this one, with no less on its timer. */
static ALWAYS_INLINE bool is_outdone(const struct cell_state *state, uint32_t base, int64_t ticks,
                                     int64_t timer) {
    return state->stamp > base && timer <= state->timer &&
           (state->stamp == base + SETTLED || (uint32_t)ticks - state->ticks <= INT32_MAX);
}

static ALWAYS_INLINE void note_queued(struct cell_state *state, uint32_t base, int64_t ticks,
                                      int64_t timer) {
    if (state->stamp <= base ||
        (state->stamp == base + QUEUED && state->ticks - (uint32_t)ticks <= INT32_MAX))
        *state = (struct cell_state){timer, base + QUEUED, {(uint32_t)ticks}};
}

/* An exact guide makes wide ties. Taking the most timer first keeps a cell from being entered again
 * for each reset within one, and that order needs the heap. */
static ALWAYS_INLINE void push(struct label_search *search, struct entry entry, bool is_guided) {
    if (is_guided)
        search->lacks_memory |= !nm_heap_push(&search->heap, entry);
    else
        radix_push(&search->queue, entry);
}

static ALWAYS_INLINE void expand(struct label_search *search, struct label from, nm_point at,
                                 uint32_t parent, bool is_guided) {
    const struct label_plan *plan = &search->plan;
    const struct moves *moves = plan->moves;
    const uint8_t *flags = moves->maze->cells;
    const uint32_t base = (uint32_t)search->cells.base;
    const int64_t drain = from.timer == UNLIMITED ? 0 : moves->tick;
    struct cell_state *states = search->cells.items;
    int costs[ALL_WAYS];
    moves_from(moves, from.cell, costs);
#pragma GCC unroll 8
    for (int way = 0; way < ALL_WAYS; way++) {
        if (!costs[way]) continue;
        int32_t cell = from.cell + moves->offsets[way];
        int64_t length = costs[way] * moves_length(moves, way), ticks = from.ticks + length;
        int64_t on_arrival = from.timer - length * drain;
        int64_t timer = flags[cell] & CELL_RESET ? plan->full : on_arrival;
        if (is_outdone(&states[cell], base, ticks, timer)) continue;
        nm_point there = {at.x + way_shifts[way].x, at.y + way_shifts[way].y};
        int64_t to_go = estimate(plan, cell, there, is_guided);
        if (to_go > plan->limit - ticks) continue;
        if (on_arrival < plan->lowest) {
            search->has_forbidden_move = true;
            continue;
        }
        note_queued(&states[cell], base, ticks, timer);
        push(search, (struct entry){ticks + to_go, timer, cell, parent}, is_guided);
    }
}

/* Estimates are consistent, so the labels of one cell leave the queue in order of time. */
static ALWAYS_INLINE bool settle(struct label_search *search, struct label *label, bool is_guided) {
    const struct label_plan *plan = &search->plan;
    const uint32_t settled = (uint32_t)search->cells.base + SETTLED;
    struct entry entry;
    struct cell_state *state;
    do {
        if (!(is_guided ? nm_heap_pop(&search->heap, &entry) : radix_pop(&search->queue, &entry)))
            return false;
        state = (struct cell_state *)search->cells.items + entry.item;
    } while (entry.value < state->timer ||
             (entry.value == state->timer && state->stamp == settled));

    uint32_t place = (uint32_t)search->trail.count;
    search->lacks_memory |=
        !radix_reserve(&search->queue, ALL_WAYS) ||
        (plan->keeps_trail &&
         (place == NO_PARENT ||
          !LIST_PUSH(search->trail, ((struct trail_step){entry.item, entry.parent}))));
    if (search->lacks_memory) return false;

    nm_point at = maze_point(plan->moves->maze, entry.item);
    int64_t to_go = estimate(plan, entry.item, at, is_guided);
    *label = (struct label){entry.item, entry.key - to_go, entry.value, state->stamp != settled,
                            to_go == 0};
    if (label->is_first) state->first_label = place;
    state->stamp = settled;
    state->timer = plan->wants_only_firsts ? UNLIMITED : entry.value;
    expand(search, *label, at, place, is_guided);
    return !search->lacks_memory;
}

bool nm_labels_next(struct label_search *search, struct label *label) {
    if (search->plan.wants_only_firsts && search->has_forbidden_move) {
        search->plan.wants_only_firsts = false;
        search->lacks_memory = !nm_labels_begin(search, search->plan);
        if (search->lacks_memory) return false;
    }
    return search->plan.guide ? settle(search, label, true) : settle(search, label, false);
}

bool nm_labels_begin(struct label_search *search, struct label_plan plan) {
    search->plan = plan;
    search->heap.count = search->trail.count = 0;
    search->has_forbidden_move = search->lacks_memory = false;
    radix_clear(&search->queue);
    if (!nm_stamps_begin(&search->cells, maze_span(plan.moves->maze), sizeof(struct cell_state),
                         SETTLED, UINT32_MAX) ||
        !radix_reserve(&search->queue, 1))
        return false;
    int64_t to_go =
        estimate(&plan, plan.start, maze_point(plan.moves->maze, plan.start), plan.guide);
    if (to_go > plan.limit) return true;
    note_queued((struct cell_state *)search->cells.items + plan.start, (uint32_t)search->cells.base,
                0, plan.at_start);
    push(search, (struct entry){to_go, plan.at_start, plan.start, NO_PARENT}, plan.guide);
    return !search->lacks_memory;
}

uint32_t nm_labels_first_on(const struct label_search *search, int32_t cell) {
    const struct cell_state *state = (const struct cell_state *)search->cells.items + cell;
    return state->stamp == search->cells.base + SETTLED ? state->first_label : NO_PARENT;
}

void nm_labels_free(struct label_search *search) {
    free(search->cells.items);
    free(search->queue.slots.items);
    free(search->heap.items);
    free(search->trail.items);
}
