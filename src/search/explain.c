/* Why there is no way out, and the least timer that would give one.
 *
 * With costs, the way back differs from the way out, so this grows in one direction only: always at
 * the cell that is nearest to the start or to a reset reached so far, as Prim's algorithm does.
 * When a cell's turn comes, no shorter range than the longest distance yet could have reached it.
 */
#include "search/search.h"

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

/* Puts in the heap the resets that the start timer alone reaches. */
static bool list_first_resets(struct search *search, const struct trip *trip) {
    const struct moves *moves = &trip->moves;
    struct distances *distances = &search->from_sources;
    if (!nm_distances_begin(distances, moves, trip->start_range) ||
        !nm_distances_add(distances, trip->start) ||
        !nm_distances_spread(distances, moves, FROM_SOURCES, NO_CELL, UNLIMITED, &search->work))
        return false;
    struct goals resets = nm_flagged_goals(moves->maze, CELL_RESET);
    for (int32_t cell = NO_CELL; (cell = nm_next_goal(&resets, moves, cell)) != NO_CELL;)
        if (distance_at(distances, cell) != UNLIMITED &&
            !nm_heap_push(&search->labels.heap, (struct entry){.item = cell}))
            return false;
    return true;
}

static bool judge_any(struct search *search, const struct trip *trip, bool *has_first_resets,
                      struct verdict *verdict) {
    entry_heap *heap = &search->labels.heap;
    heap->count = 0;
    if (!trip->starts_full && !list_first_resets(search, trip)) return false;
    *has_first_resets = heap->count > 0;
    return (*has_first_resets || nm_heap_push(heap, (struct entry){.item = trip->start})) &&
           (!trip->safe ||
            nm_distances_to_resets(&search->to_resets, trip, UNLIMITED, &search->work)) &&
           grow(search, trip, verdict);
}

static bool judge_plain(struct plain_search *search, const struct trip *trip,
                        bool *has_first_resets, struct verdict *verdict) {
    if (!trip->starts_full && !nm_plain_first_resets(search, trip)) return false;
    *has_first_resets = !trip->starts_full && search->stops.count > 1;
    int64_t range;
    if (!nm_plain_least_range(search, trip, *has_first_resets, &range)) return false;
    if (range) *verdict = (struct verdict){true, timer_for(trip, range)};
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
    bool has_first_resets = false;
    if (!(trip_is_plain(trip) ? judge_plain(&search->plain, trip, &has_first_resets, &verdict)
                              : judge_any(search, trip, &has_first_resets, &verdict)))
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
