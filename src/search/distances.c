#include "search/distances.h"

enum { FEW_GOALS = 32, FIRST_TRY_MOVES = 2 };

/* Cells that differ by less than the shortest move cannot better each other, so they may share a
 * key and leave the queue in any order. This is how many bits a key can lose. */
static int coarseness_of(const struct moves *moves) {
    return highest_bit((uint64_t)moves->least_cost * (uint64_t)moves->straight);
}

bool nm_distances_begin(struct distances *distances, const struct moves *moves, int64_t limit) {
    if (limit > moves_longest_path(moves)) limit = moves_longest_path(moves);
    int64_t spread = (moves_longest(moves) >> coarseness_of(moves)) + 1;
    return nm_ring_begin(&distances->queue, 0, spread) &&
           nm_stamps_begin(&distances->stamps, maze_span(moves->maze), sizeof(uint64_t),
                           (uint64_t)limit + 1, UINT64_MAX);
}

bool nm_distances_add(struct distances *distances, int32_t source) {
    if (!ring_reserve(&distances->queue, 1)) return false;
    distance_lower(distances, source, 0);
    ring_push(&distances->queue, (struct entry){.item = source});
    return true;
}

bool nm_distances_add_goals(struct distances *distances, const struct moves *moves,
                            const struct goals *goals) {
    for (int32_t cell = NO_CELL; (cell = nm_next_goal(goals, moves, cell)) != NO_CELL;)
        if (!nm_distances_add(distances, cell)) return false;
    return true;
}

bool nm_distances_spread(struct distances *distances, const struct moves *moves,
                         enum direction direction, int32_t wanted, int64_t most_work,
                         int64_t *work) {
    const int coarseness = coarseness_of(moves);
    for (struct entry from; most_work-- > 0 && ring_pop(&distances->queue, &from);) {
        if (from.value != distance_at(distances, from.item)) continue;
        if (from.item == wanted) most_work = 0;
        if (!ring_reserve(&distances->queue, ALL_WAYS)) return false;
        ++*work;
        unsigned ways = moves_open_ways(moves, from.item);
        int own_cost = moves_cost(moves, from.item);
#pragma GCC unroll 8
        for (int way = 0; way < ALL_WAYS; way++) {
            int32_t cell = from.item + moves->offsets[way];
            int cost = ways >> way & 1 ? moves_cost(moves, cell) : 0;
            if (!cost) continue;
            int64_t distance = from.value + (direction == FROM_SOURCES ? cost : own_cost) *
                                                moves_length(moves, way);
            if (distance_lower(distances, cell, distance))
                ring_push(
                    &distances->queue,
                    (struct entry){.key = distance >> coarseness, .value = distance, .item = cell});
        }
    }
    return true;
}

static bool measure_to_resets(struct distances *distances, const struct trip *trip, int64_t limit,
                              int64_t *work) {
    const struct moves *moves = &trip->moves;
    struct goals resets = nm_flagged_goals(moves->maze, CELL_RESET);
    resets.box = moves_box_around(moves, trip->goals.box, limit);
    int32_t only_goal =
        trip->goals.count == 1 ? nm_next_goal(&trip->goals, moves, NO_CELL) : NO_CELL;
    return nm_distances_begin(distances, moves, limit) &&
           nm_distances_add_goals(distances, moves, &resets) &&
           nm_distances_spread(distances, moves, TO_SOURCES, only_goal, UNLIMITED, work);
}

static bool has_all(const struct distances *distances, const struct trip *trip) {
    for (int32_t goal = NO_CELL;
         (goal = nm_next_goal(&trip->goals, &trip->moves, goal)) != NO_CELL;)
        if (distance_at(distances, goal) == UNLIMITED) return false;
    return true;
}

/* Most goals have a reset far nearer than the limit, so the resets close by are tried first. */
bool nm_distances_to_resets(struct distances *distances, const struct trip *trip, int64_t limit,
                            int64_t *work) {
    int64_t near = FIRST_TRY_MOVES * moves_longest(&trip->moves);
    for (; trip->goals.count <= FEW_GOALS && near < limit / 2 &&
           near < moves_longest_path(&trip->moves);
         near *= 3) {
        if (!measure_to_resets(distances, trip, near, work)) return false;
        if (has_all(distances, trip)) return true;
    }
    return measure_to_resets(distances, trip, limit, work);
}

void nm_distances_free(struct distances *distances) {
    free(distances->stamps.items);
    nm_ring_free(&distances->queue);
}
