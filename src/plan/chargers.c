#include "plan/chargers.h"

#include "search/fields.h"

enum {
    MOST_GOALS = 64,      /* past which labels soon meet one */
    MOST_OVERLAP = 64,    /* of the resets' ranges on a cell: about what a jump saves */
    LEGS_BEFORE_DOUBT = 8 /* that there is a way at all */
};

struct charger_search {
    struct search *search;
    const struct trip *trip;
    int64_t best;
    struct plain_stop end; /* of the best way */
    trail_list *trail;     /* kept by a trip that needs no reset */
};

/* Queues the resets in range of a stop. It ends at the first goal that the trip may end on, since
 * no way by those that are left could be shorter. */
static bool leave_stop(struct charger_search *among, struct entry from, int32_t stop) {
    struct search *search = among->search;
    const struct trip *trip = among->trip;
    const int64_t timer = stop == 0 ? trip->at_start : trip->full;
    const int64_t range = stop == 0 ? trip->start_range : trip->range;
    struct distances *seen = &search->labels.ticks;
    if (!nm_distances_begin(seen, &trip->moves, range) || !nm_distances_add(seen, from.item))
        return false;
    nm_jumps_begin(&search->jumps,
                   (struct jump_plan){seen, trip->goals.box, among->best - from.value - 1,
                                      .trail = stop == 0 ? among->trail : NULL});
    for (struct label label; nm_jumps_next(&search->jumps, &label, &search->work);) {
        const int64_t time = from.value + label.ticks;
        const bool refills = trip_refills_at(trip, label.cell);
        if (label.is_at_aim && trip_has_goal(trip, label.cell) &&
            may_end(search, trip, label.cell,
                    refills ? timer_after(trip, trip->full, trip->range, 0)
                            : timer_after(trip, timer, range, label.ticks))) {
            among->best = time;
            among->end = (struct plain_stop){label.cell, stop};
            return true;
        }
        if (refills && range != UNLIMITED &&
            distance_at(&search->from_sources, label.cell) == UNLIMITED &&
            !nm_heap_push(
                &search->labels.heap,
                (struct entry){time + moves_bound(&trip->moves, box_gap(trip->goals.box, label.at)),
                               time, label.cell, (uint32_t)stop}))
            return false;
    }
    return !search->jumps.lacks_memory;
}

/* The time with no timer, or UNLIMITED. */
static bool find_least(struct charger_search among, int64_t *least) {
    struct trip untimed = *among.trip;
    untimed.start_range = untimed.range = UNLIMITED;
    untimed.safe = false;
    among.trip = &untimed;
    among.trail = NULL;
    bool done = leave_stop(&among, (struct entry){.item = untimed.start}, 0);
    *least = among.best;
    return done;
}

/* A* over stops. One that has been left has a distance of 0 in from_sources. */
static bool find_stops(struct charger_search *among) {
    struct search *search = among->search;
    int64_t least = 0;
    search->labels.heap.count = search->plain.stops.count = 0;
    if (!nm_distances_begin(&search->from_sources, &among->trip->moves, 0)) return false;
    struct entry from = {.item = among->trip->start, .parent = (uint32_t)NO_STOP};
    do {
        if (!distance_lower(&search->from_sources, from.item, 0)) continue;
        int32_t stop = (int32_t)search->plain.stops.count;
        if (!LIST_PUSH(search->plain.stops,
                       ((struct plain_stop){from.item, (int32_t)from.parent})) ||
            !leave_stop(among, from, stop) ||
            (stop == LEGS_BEFORE_DOUBT && !find_least(*among, &least)))
            return false;
    } while (least < among->best && nm_heap_pop(&search->labels.heap, &from) &&
             from.key < among->best);
    return true;
}

static bool is_likely_quicker(const struct trip *trip) {
    const struct moves *moves = &trip->moves;
    double searches = 1;
    if (trip->start_range != UNLIMITED) {
        double side = 2.0 * (double)trip->range / moves->straight / moves->least_cost;
        double share = side * side / (double)maze_span(moves->maze);
        searches += moves->maze->reset_count * (share < 1 ? share : 1);
    }
    return trip->goals.count <= MOST_GOALS && is_long(moves, trip->range / 2) &&
           searches <= MOST_OVERLAP &&
           nm_jumps_pay(moves, maze_point(moves->maze, trip->start), trip->goals.box.low, searches);
}

enum outcome nm_search_among_resets(struct search *search, const struct trip *trip,
                                    bool has_given_up, bool wants_path, int64_t *ticks) {
    const struct moves *moves = &trip->moves;
    const bool is_timed = trip->start_range != UNLIMITED;
    if (!can_jump(moves) || !(has_given_up || is_likely_quicker(trip))) return DECLINED;
    /* A field of its own would take the jumps' map, so this comes first. */
    if (trip->safe && !nm_measure_to_resets(search, trip, trip->range)) return OUT_OF_MEMORY;
    struct jump_map *map = &search->jumps.map;
    if (!nm_jump_map_begin(map, moves, trip->goals.flag | (is_timed ? CELL_RESET : 0)))
        return OUT_OF_MEMORY;

    for (size_t i = 0; !trip->goals.flag && i < trip->goals.count; i++)
        nm_stop_jumps_at(map, maze_point(moves->maze, trip->goals.cells[i]));

    struct charger_search among = {search, trip, UNLIMITED,
                                   .trail = wants_path ? &search->labels.trail : NULL};
    if (!find_stops(&among)) return OUT_OF_MEMORY;
    *ticks = among.best == UNLIMITED ? NM_NO_ESCAPE : among.best;
    if (!wants_path || *ticks == NM_NO_ESCAPE) return ANSWERED;
    search->path.count = 0;
    bool done =
        LIST_PUSH(search->path, trip->start) &&
        (among.end.previous == 0
             ? nm_add_trail_to_path(search, moves, jumps_diagonally(moves))
             : LIST_PUSH(search->plain.stops, among.end) && nm_add_stops_to_path(search, moves));
    return done ? ANSWERED : OUT_OF_MEMORY;
}
