#include "search/distances.h"

bool nm_distances_begin(struct distances *distances, const struct moves *moves, int64_t limit) {
    if (limit > moves_longest_path(moves)) limit = moves_longest_path(moves);
    radix_clear(&distances->queue);
    return nm_stamps_begin(&distances->stamps, maze_span(moves->maze), sizeof(uint64_t),
                           (uint64_t)limit + 1, UINT64_MAX);
}

bool nm_distances_add(struct distances *distances, int32_t source) {
    if (!radix_reserve(&distances->queue, 1)) return false;
    distance_lower(distances, source, 0);
    radix_push(&distances->queue, (struct entry){.item = source});
    return true;
}

bool nm_distances_add_goals(struct distances *distances, const struct moves *moves,
                            const struct goals *goals) {
    for (int32_t cell = NO_CELL; (cell = nm_next_goal(goals, moves, cell)) != NO_CELL;)
        if (!nm_distances_add(distances, cell)) return false;
    return true;
}

bool nm_distances_spread(struct distances *distances, const struct moves *moves,
                         enum direction direction, int32_t wanted, int64_t *work) {
    /* Cells that differ by less than the shortest move cannot better each other, so they may share
     * a key and leave in any order. */
    const int coarseness = highest_bit((uint64_t)moves->least_cost * (uint64_t)moves->straight);
    for (struct entry from; radix_pop(&distances->queue, &from);) {
        if (from.value != distance_at(distances, from.item)) continue;
        if (from.item == wanted) break;
        if (!radix_reserve(&distances->queue, ALL_WAYS)) return false;
        ++*work;
        int costs[ALL_WAYS], own_cost = moves_cost(moves, from.item);
        moves_from(moves, from.item, costs);
#pragma GCC unroll 8
        for (int way = 0; way < ALL_WAYS; way++) {
            if (!costs[way]) continue;
            int32_t cell = from.item + moves->offsets[way];
            int cost = direction == FROM_SOURCES ? costs[way] : own_cost;
            int64_t distance = from.value + cost * moves_length(moves, way);
            if (distance_lower(distances, cell, distance))
                radix_push(&distances->queue,
                           (struct entry){distance >> coarseness, distance, cell, 0});
        }
    }
    return true;
}

bool nm_distances_to_resets(struct distances *distances, const struct trip *trip, int64_t limit,
                            int64_t *work) {
    const struct moves *moves = &trip->moves;
    struct goals resets = nm_flagged_goals(moves->maze, CELL_RESET);
    resets.box = moves_box_around(moves, trip->goals.box, limit);
    int32_t only_goal =
        trip->goals.count == 1 ? nm_next_goal(&trip->goals, moves, NO_CELL) : NO_CELL;
    return nm_distances_begin(distances, moves, limit) &&
           nm_distances_add_goals(distances, moves, &resets) &&
           nm_distances_spread(distances, moves, TO_SOURCES, only_goal, work);
}

void nm_distances_free(struct distances *distances) {
    free(distances->stamps.items);
    free(distances->queue.slots.items);
}
