#include "plan/places.h"

static bool list_cells(struct places *places) {
    const struct trip *trip = places->trip;
    const struct goals resets = nm_flagged_goals(trip->moves.maze, CELL_RESET);
    if (trip->safe && !nm_measure_to_resets(places->search, trip, UNLIMITED)) return false;
    for (int32_t cell = NO_CELL;
         (cell = nm_next_goal(&trip->goals, &trip->moves, cell)) != NO_CELL;)
        if (!LIST_PUSH(places->goals,
                       ((struct goal_cell){cell, way_to_reset(places->search, trip, cell)})))
            return false;
    for (int32_t cell = NO_CELL; (cell = nm_next_goal(&resets, &trip->moves, cell)) != NO_CELL;)
        if (!LIST_PUSH(places->resets, cell)) return false;
    for (size_t i = 0; !trip->goals.flag && i < trip->goals.count; i++)
        if (!LIST_PUSH(places->ends, trip->goals.cells[i])) return false;
    for (int32_t i = 0; places->stops.any_order && i < places->stops.count; i++)
        if (!LIST_PUSH(places->ends, places->stops.cells[i])) return false;
    return true;
}

struct ending nm_ending_in(const struct places *places, const struct distances *field) {
    struct ending ending = {UNLIMITED, UNLIMITED};
    for (size_t i = 0; i < places->goals.count; i++) {
        const struct goal_cell goal = places->goals.items[i];
        const int64_t ticks = distance_at(field, goal.cell);
        if (ticks == UNLIMITED) continue;
        const int64_t timer = timer_to_end(places->trip, ticks, goal.to_reset);
        if (ticks < ending.ticks) ending.ticks = ticks;
        if (timer < ending.timer) ending.timer = timer;
    }
    return ending;
}

/* Three times the straight way across all that a place's field must hold. */
static int64_t likely_limit(const struct places *places, int32_t place) {
    const struct moves *moves = &places->trip->moves;
    struct box box = places->trip->goals.box;
    box_include(&box, maze_point(moves->maze, cell_of_place(places, place)));
    for (int32_t i = 0; places->stops.any_order && i < places->stops.count; i++)
        box_include(&box, maze_point(moves->maze, places->stops.cells[i]));
    return 3 * moves_bound(moves, (nm_point){box.high.x - box.low.x, box.high.y - box.low.y});
}

/* A place's ending, and in any order its ways to all the stops. A field with a limit is tried
 * first, so that a short errand does not pay for a large map. */
static bool measure_from(struct places *places, int32_t place) {
    const struct trip *trip = places->trip;
    const struct stops stops = places->stops;
    struct distances *field = &places->search->from_sources;
    for (int64_t limit = likely_limit(places, place);; limit = UNLIMITED) {
        if (!nm_measure_to(
                places->search, &trip->moves, cell_of_place(places, place), FROM_SOURCES, limit,
                (struct wanted_cells){trip->goals.flag, places->ends.items, places->ends.count}))
            return false;
        const struct ending ending = places->endings[place] = nm_ending_in(places, field);
        bool has_all = limit == UNLIMITED || ending.timer <= timer_to_end(trip, limit, 0);
        for (int32_t to = 0; stops.any_order && to < stops.count; to++) {
            const int64_t ticks = places->between[pair_number(stops, place, to)] =
                distance_at(field, stops.cells[to]);
            has_all &= ticks != UNLIMITED;
        }
        if (has_all || limit == UNLIMITED) return true;
    }
}

static bool measure_in_order(struct places *places, int32_t *lost) {
    const struct stops stops = places->stops;
    for (int32_t to = 0, from = stops.count; to < stops.count; from = to++) {
        if (!nm_search_leg(places->search, &places->trip->moves, cell_of_place(places, from),
                           stops.cells[to], UNLIMITED, false, &places->between[to]))
            return false;
        if (places->between[to] != NM_NO_ESCAPE) continue;
        *lost = to;
        return true;
    }
    return measure_from(places, stops.count ? stops.count - 1 : 0);
}

/* A move can always be made back, so stops that the start has ways to have ways to each other. */
static bool measure_in_any_order(struct places *places, int32_t *lost) {
    const int32_t count = places->stops.count;
    bool done = measure_from(places, count);
    for (int32_t to = count - 1; done && to >= 0; to--)
        if (ticks_between(places, count, to) == UNLIMITED) *lost = to;
    for (int32_t from = 0; done && *lost == NM_NO_STOP && from < count; from++)
        done = measure_from(places, from);
    return done;
}

bool nm_places_begin(struct places *places, struct search *search, const struct trip *trip,
                     struct stops stops, int32_t *lost) {
    const size_t count = (size_t)stops.count + 1;
    *lost = NM_NO_STOP;
    *places = (struct places){search,
                              trip,
                              stops,
                              .between = calloc(pair_count(stops), sizeof *places->between),
                              .endings = calloc(count, sizeof *places->endings),
                              .from_place = calloc(count, sizeof *places->from_place),
                              .to_place = calloc(count, sizeof *places->to_place),
                              .from_reset = calloc((size_t)trip->moves.maze->reset_count + 1,
                                                   sizeof *places->from_reset)};
    return places->between && places->endings && places->from_place && places->to_place &&
           places->from_reset && list_cells(places) &&
           (stops.any_order ? measure_in_any_order(places, lost) : measure_in_order(places, lost));
}

void nm_places_free(struct places *places) {
    free(places->goals.items);
    free(places->ends.items);
    free(places->between);
    free(places->endings);
    free(places->resets.items);
    free(places->legs.items);
    free(places->from_place);
    free(places->to_place);
    free(places->from_reset);
}

int32_t nm_reset_number(const struct places *places, int32_t cell) {
    size_t low = 0;
    for (size_t size = places->resets.count; size > 1; size -= size / 2)
        if (places->resets.items[low + size / 2] <= cell) low += size / 2;
    return (int32_t)low;
}

static int compare_legs(const void *one, const void *other) {
    const struct reset_leg *a = one, *b = other;
    return a->ticks != b->ticks ? (a->ticks > b->ticks) - (a->ticks < b->ticks)
                                : a->reset - b->reset;
}

bool nm_measure_legs(struct places *places, int32_t cell, enum direction direction, int64_t range,
                     struct leg_span *span) {
    const struct moves *moves = &places->trip->moves;
    struct distances *field = &places->search->from_sources;
    cell_list *met = &places->search->cells;
    if (range > moves_longest_path(moves)) range = moves_longest_path(moves);
    if (range < span->below || places->resets.count == 0) return true;
    if (!nm_measure_to(places->search, moves, cell, direction, range,
                       (struct wanted_cells){.flags = CELL_RESET}) ||
        (trip_refills_at(places->trip, cell) && !LIST_PUSH(*met, cell)) ||
        !LIST_RESERVE(places->legs, met->count + 1))
        return false;
    *span = (struct leg_span){places->legs.count, met->count, range + 1};
    for (size_t i = 0; i < met->count; i++)
        places->legs.items[places->legs.count++] = (struct reset_leg){
            nm_reset_number(places, met->items[i]), distance_at(field, met->items[i])};
    qsort(places->legs.items + span->first, span->count, sizeof(struct reset_leg), compare_legs);
    return true;
}
