#include "plan/route.h"

static bool has_stop(const event_list *events, int32_t stop) {
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].stop == stop) return true;
    return false;
}

static bool find_visits(const cell_list *path, struct stops stops, event_list *events) {
    for (size_t step = 0; events->count < (size_t)stops.count; step++) {
        INVARIANT(step < path->count);
        for (int32_t stop = stops.any_order ? 0 : (int32_t)events->count; stop < stops.count;
             stop++) {
            const bool is_here = stops.cells[stop] == path->items[step];
            if (!is_here && !stops.any_order) break;
            if (is_here && !(stops.any_order && has_stop(events, stop)) &&
                !LIST_PUSH(*events, ((struct event){step, stop})))
                return false;
        }
    }
    return true;
}

static bool find_last_need(struct search *search, const struct trip *trip, int64_t *need) {
    int32_t end = search->path.items[search->path.count - 1];
    struct trip there = *trip;
    there.goals = nm_listed_goals(trip->moves.maze, &end, 1);
    if (trip->safe && !nm_measure_to_resets(search, &there, range_on(trip, trip->full)))
        return false;
    *need = timer_to_end(trip, 0, way_to_reset(search, trip, end));
    return true;
}

/* It refills as late as it can, which takes the fewest refills. So none can be left out. */
static bool find_refills(struct search *search, const struct trip *trip, event_list *events) {
    const cell_list *path = &search->path;
    int64_t timer = trip->before_refill, since_reset = 0, need = trip->lowest;
    size_t last_reset = 0;
    bool may_refill = false;
    for (size_t step = 1; step <= path->count; step++) {
        if (trip_refills_at(trip, path->items[step - 1])) {
            last_reset = step - 1;
            may_refill = true;
            since_reset = 0;
        }
        const bool is_move = step < path->count;
        const int64_t ticks =
            is_move ? moves_ticks(&trip->moves, path->items[step - 1], path->items[step]) : 0;
        since_reset += ticks;
        timer = timer_less(trip, timer, ticks);
        if (!is_move && may_refill && !find_last_need(search, trip, &need)) return false;
        if (!may_refill || timer >= need) continue;
        may_refill = false;
        timer = timer_less(trip, trip->full, since_reset);
        if (!LIST_PUSH(*events, ((struct event){last_reset, NM_NO_STOP}))) return false;
    }
    return true;
}

static int compare_events(const void *one, const void *other) {
    const struct event *a = one, *b = other;
    if (a->step != b->step) return a->step < b->step ? -1 : 1;
    return ((uint32_t)a->stop > (uint32_t)b->stop) - ((uint32_t)a->stop < (uint32_t)b->stop);
}

bool nm_find_events(struct search *search, const struct trip *trip, struct stops stops,
                    event_list *events) {
    events->count = 0;
    if (!find_visits(&search->path, stops, events) || !find_refills(search, trip, events))
        return false;
    if (events->count > 1)
        qsort(events->items, events->count, sizeof *events->items, compare_events);
    return true;
}

/* Moves *next past the events of a step, and tells whether one was a refill. */
static bool take_refill(const event_list *events, size_t *next, size_t step) {
    bool refills = false;
    for (; *next < events->count && events->items[*next].step == step; ++*next)
        refills = events->items[*next].stop == NM_NO_STOP;
    return refills;
}

bool nm_time_path(const struct search *search, const struct trip *trip, const event_list *events,
                  step_list *steps) {
    const struct moves *moves = &trip->moves;
    const int32_t *cells = search->path.items;
    INVARIANT(search->path.count > 0 && cells[0] == trip->start);
    steps->count = 0;
    if (!LIST_RESERVE(*steps, search->path.count)) return false;
    nm_step step = trip_step(trip, trip->start, 0, trip->at_start);
    for (size_t i = 0, next = 0; i < search->path.count; i++) {
        if (i > 0) {
            const nm_point shift = moves_shift(moves, cells[i - 1], cells[i]);
            const int64_t units = moves_ticks(moves, cells[i - 1], cells[i]) * moves->tick;
            step.at = (nm_point){step.at.x + shift.x, step.at.y + shift.y};
            step.minute += units;
            if (step.timer != NM_TIMER_NONE) step.timer -= units;
        }
        const bool refills =
            trip->wait ? take_refill(events, &next, i) : trip_refills_at(trip, cells[i]);
        if (refills) step.timer = trip->full == UNLIMITED ? NM_TIMER_NONE : trip->full;
        steps->items[i] = step;
        if (refills) step.minute += trip->wait * moves->tick;
    }
    steps->count = search->path.count;
    return true;
}

static nm_point heading_of(const step_list *steps, size_t step) {
    if (steps->count == 1) return (nm_point){1, 0};
    const nm_step *from = &steps->items[step + 1 < steps->count ? step : step - 1];
    return (nm_point){from[1].at.x - from->at.x, from[1].at.y - from->at.y};
}

/* One for each stop there, or else one. */
static bool add_waypoints(nm_waypoint waypoint, const struct event *events, size_t count,
                          waypoint_list *waypoints) {
    const bool refills = count > 0 && events[count - 1].stop == NM_NO_STOP;
    const size_t stops = count - refills;
    for (size_t i = 0; i == 0 || i < stops; i++) {
        waypoint.stop = stops ? events[i].stop : NM_NO_STOP;
        waypoint.charge = refills && i + 1 >= stops;
        if (!LIST_PUSH(*waypoints, waypoint)) return false;
    }
    return true;
}

bool nm_list_waypoints(const step_list *steps, const struct trip *trip, const event_list *events,
                       waypoint_list *waypoints) {
    const nm_maze *maze = trip->moves.maze;
    int64_t timer = trip->before_refill;
    nm_point last = {0, 0};
    waypoints->count = 0;
    for (size_t i = 0, next = 0; i < steps->count; i++) {
        const nm_step step = steps->items[i];
        const nm_point heading = heading_of(steps, i);
        if (i > 0)
            timer = timer_less(trip, timer,
                               moves_ticks(&trip->moves, maze_cell(maze, steps->items[i - 1].at),
                                           maze_cell(maze, step.at)));
        const nm_waypoint waypoint = {step.at, heading, step.minute,
                                      timer == UNLIMITED ? NM_TIMER_NONE : timer, .step = i};
        const size_t first = next;
        if (take_refill(events, &next, i)) timer = trip->full;
        const bool turns = heading.x != last.x || heading.y != last.y;
        if ((turns || next > first || i + 1 == steps->count) &&
            !add_waypoints(waypoint, next > first ? &events->items[first] : NULL, next - first,
                           waypoints))
            return false;
        last = heading;
    }
    return true;
}
