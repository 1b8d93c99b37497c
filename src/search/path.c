/* From what a search leaves behind to the cells of a route, and their times. */
#include "search/search.h"

bool nm_add_trail_to_path(struct search *search) {
    const struct trail_step *trail = search->labels.trail.items;
    const size_t last = search->labels.trail.count - 1;
    size_t moves = 0;
    for (size_t at = last; at > 0; at = trail[at].parent) moves++;
    if (!LIST_RESERVE(search->path, moves)) return false;
    size_t place = search->path.count += moves;
    for (size_t at = last; at > 0; at = trail[at].parent)
        search->path.items[--place] = trail[at].cell;
    return true;
}

bool nm_search_leg(struct search *search, const struct moves *moves, int32_t from, int32_t to,
                   int64_t limit, bool extends_path, int64_t *ticks) {
    if (moves_are_plain(moves))
        return nm_plain_leg(&search->plain, moves, from, to, limit,
                            extends_path ? &search->path : NULL, &search->work, ticks);
    nm_point end = maze_point(moves->maze, to);
    *ticks = NM_NO_ESCAPE;
    if (!nm_labels_begin(&search->labels, (struct label_plan){.moves = moves,
                                                              .start = from,
                                                              .at_start = UNLIMITED,
                                                              .full = UNLIMITED,
                                                              .limit = limit,
                                                              .aim = {end, end},
                                                              .keeps_trail = extends_path}))
        return false;
    for (struct label label; nm_labels_next(&search->labels, &label); search->work++) {
        if (label.cell != to) continue;
        *ticks = label.ticks;
        return !extends_path || nm_add_trail_to_path(search);
    }
    return !search->labels.lacks_memory;
}

/* Between two stops a best route is a shortest path, and any shortest path serves, because a reset
 * met on the way only adds time. So the plain search keeps a parent for each reset, not for each
 * walker. */
bool nm_add_stops_to_path(struct search *search, const struct moves *moves) {
    struct plain_stop *stops = search->plain.stops.items;
    int32_t next = NO_STOP;
    /* Turns the chain of stops round, so that `previous` leads on from the start. */
    for (int32_t at = (int32_t)search->plain.stops.count - 1, previous; at != NO_STOP;
         at = previous) {
        previous = stops[at].previous;
        stops[at].previous = next;
        next = at;
    }
    int64_t ticks, work = search->work;
    for (struct plain_stop from = stops[0]; from.previous != NO_STOP; from = stops[from.previous])
        if (!nm_search_leg(search, moves, from.cell, stops[from.previous].cell, UNLIMITED, true,
                           &ticks))
            return false;
    search->work = work; /* which is that of finding the minutes alone */
    return true;
}

bool nm_time_path(const struct search *search, const struct trip *trip, step_list *steps) {
    const struct moves *moves = &trip->moves;
    INVARIANT(search->path.count > 0 && search->path.items[0] == trip->start);
    steps->count = 0;
    if (!LIST_RESERVE(*steps, search->path.count)) return false;
    nm_step step = steps->items[0] = trip_step(trip, trip->start, 0, trip->at_start);
    for (size_t i = 1; i < search->path.count; i++) {
        int32_t cell = search->path.items[i];
        nm_point at = maze_point(moves->maze, cell);
        int64_t length = at.x != step.at.x && at.y != step.at.y ? moves->diagonal : moves->straight;
        int64_t units = length * moves_cost(moves, cell) * moves->tick;
        step.at = at;
        step.minute += units;
        if (step.timer != NM_TIMER_NONE) step.timer -= units;
        if (trip_refills_at(trip, cell))
            step.timer = trip->full == UNLIMITED ? NM_TIMER_NONE : trip->full;
        steps->items[i] = step;
    }
    steps->count = search->path.count;
    return true;
}
