/* Where a walker who leaves a reset with a full timer can go, and go on from. The way out and the
 * way on are each best taken by the nearest reset, so two passes give every cell's class. */
#include "search/search.h"

static bool measure(struct search *search, const struct trip *trip, enum direction direction,
                    struct distances *distances) {
    struct goals resets = nm_flagged_goals(trip->moves.maze, CELL_RESET);
    return nm_distances_begin(distances, &trip->moves, trip->range) &&
           nm_distances_add_goals(distances, &trip->moves, &resets) &&
           nm_distances_spread(distances, &trip->moves, direction, NO_CELL, UNLIMITED,
                               &search->work);
}

bool nm_find_coverage(struct search *search, const struct trip *trip, uint8_t *classes) {
    INVARIANT(trip->safe);
    const struct moves *moves = &trip->moves;
    bool is_level = moves->least_cost == moves->most_cost;
    struct distances *out = &search->from_sources, *back = is_level ? out : &search->to_resets;
    if (!measure(search, trip, FROM_SOURCES, out) ||
        (!is_level && !measure(search, trip, TO_SOURCES, back)))
        return false;
    for (nm_point at = {0, 0}; at.y < moves->maze->height; at.y++)
        for (at.x = 0; at.x < moves->maze->width; at.x++) {
            int32_t cell = maze_cell(moves->maze, at);
            int64_t there = distance_at(out, cell), on = distance_at(back, cell);
            *classes++ = !moves_cost(moves, cell)    ? NM_CLOSED
                         : there == UNLIMITED        ? NM_OUT_OF_REACH
                         : on <= trip->range - there ? NM_SERVED
                                                     : NM_ONE_WAY;
        }
    return true;
}
