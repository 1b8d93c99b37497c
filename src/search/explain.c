/* Why there is no way out, and the least timer that would give one.
 *
 * With costs, the way back differs from the way out, so this grows in one direction only: always at
 * the cell that is nearest to the start or to a reset reached so far, as Prim's algorithm does.
 * When a cell's turn comes, no shorter range than the longest distance yet could have reached it.
 */
#include "search/fields.h"

struct verdict {
    bool meets_goal;
    int64_t least_timer; /* UNLIMITED if none would do */
};

static int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

static int64_t timer_for(const struct trip *trip, int64_t range) {
    return range ? range * trip->moves.tick + trip->lowest : 0;
}

/* The timer that the rule for arriving asks for, if the last leg to this goal took so long. */
static int64_t timer_to_end(const struct search *search, const struct trip *trip, int32_t goal,
                            int64_t leg) {
    if (!trip->safe) return leg * trip->moves.tick + trip->arrive_with;
    int64_t to_reset = distance_at(&search->to_resets, goal);
    return to_reset == UNLIMITED ? UNLIMITED : timer_for(trip, leg + to_reset);
}

/* From the sources in the heap. */
static bool grow(struct search *search, const struct trip *trip, struct verdict *verdict) {
    const struct moves *moves = &trip->moves;
    struct distances *distances = &search->from_sources;
    entry_heap *heap = &search->labels.heap;
    if (!nm_distances_begin(distances, moves, UNLIMITED)) return false;
    for (size_t i = 0; i < heap->count; i++) distance_lower(distances, heap->items[i].item, 0);
    int64_t timer = 0;
    for (struct entry from; timer < verdict->least_timer && nm_heap_pop(heap, &from);) {
        if (from.key != distance_at(distances, from.item)) continue;
        timer = greater(timer, timer_for(trip, from.key));
        if (trip_refills_at(trip, from.item)) distance_lower(distances, from.item, from.key = 0);
        if (trip_has_goal(trip, from.item)) {
            int64_t needed = greater(timer, timer_to_end(search, trip, from.item, from.key));
            if (needed < verdict->least_timer) verdict->least_timer = needed;
            verdict->meets_goal = true;
        }
        for (unsigned ways = moves_open_ways(moves, from.item); ways; ways &= ways - 1) {
            struct entry to = {.item = from.item + moves->offsets[lowest_bit(ways)]};
            to.key = from.key + moves_cost(moves, to.item) * moves_length(moves, lowest_bit(ways));
            if (to.key > from.key && distance_lower(distances, to.item, to.key) &&
                !nm_heap_push(heap, to))
                return false;
        }
    }
    return true;
}

/* A given start timer does not grow with the timer, so the first resets stand in for the start. If
 * there are none, all that is left to ask is whether a way exists. */
bool nm_explain(struct search *search, const struct trip *trip, nm_reason *reason,
                int64_t *least_timer) {
    *reason = NM_REASON_WALLS;
    *least_timer = 0;
    if (trip->start_range == UNLIMITED && !trip->safe) return true;
    struct verdict verdict = {false, UNLIMITED};
    entry_heap *heap = &search->labels.heap;
    heap->count = search->cells.count = 0;
    if (!trip->starts_full && !nm_fill_from_start(search, trip)) return false;
    bool has_first_resets = search->cells.count > 0;
    if (!has_first_resets && !LIST_PUSH(search->cells, trip->start)) return false;
    for (size_t i = 0; i < search->cells.count; i++)
        if (!nm_heap_push(heap, (struct entry){.item = search->cells.items[i]})) return false;
    if ((trip->safe && !nm_measure_to_resets(search, trip, UNLIMITED)) ||
        !grow(search, trip, &verdict))
        return false;
    if (verdict.least_timer == UNLIMITED) {
        if (verdict.meets_goal) *reason = NM_REASON_NO_RESET;
    } else if (!trip->starts_full && !has_first_resets) {
        *reason = NM_REASON_START_TIMER;
    } else {
        *reason = NM_REASON_TIMER;
        *least_timer = verdict.least_timer;
    }
    return true;
}
