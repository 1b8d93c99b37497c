/* One question for a search, with the rules reduced to ranges: how many moves can be made. */
#ifndef NM_TRIP_H
#define NM_TRIP_H

#include "maze/maze.h"
#include "maze/rules.h"

#include <stdlib.h>

enum { UNLIMITED = INT32_MAX };

struct trip {
    const nm_maze *maze;
    nm_rules rules;
    int32_t start;
    int32_t goal; /* NO_CELL for the nearest exit */
    int32_t range, start_range;
};

static inline bool rules_agree(nm_rules rules) {
    return rules.timer == NM_TIMER_NONE || rules.start_timer <= rules.timer;
}

static inline int64_t moves_on(int64_t timer, bool allow_zero) {
    return allow_zero || timer == 0 ? timer : timer - 1;
}

/* Between resets a best route takes a shortest path, which has fewer moves than there are cells. */
static inline int32_t range_of(int64_t timer, bool allow_zero, int32_t cells) {
    if (timer == NM_TIMER_NONE) return UNLIMITED;
    int64_t moves = moves_on(timer, allow_zero);
    return moves >= cells - 1 ? UNLIMITED : (int32_t)moves;
}

static inline int64_t first_timer(nm_rules rules) {
    return rules.start_timer == NM_TIMER_FULL ? rules.timer : rules.start_timer;
}

static inline struct trip trip_of(const nm_maze *maze, nm_rules rules, int32_t start,
                                  int32_t goal) {
    int32_t cells = maze->width * maze->height;
    if (maze->cells[start] & CELL_RESET) rules.start_timer = NM_TIMER_FULL;
    return (struct trip){maze,
                         rules,
                         start,
                         goal,
                         range_of(rules.timer, rules.allow_zero, cells),
                         range_of(first_timer(rules), rules.allow_zero, cells)};
}

static inline int32_t grid_distance(nm_point a, nm_point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool trip_ends_at(const struct trip *trip, int32_t cell) {
    return trip->goal == NO_CELL ? (trip->maze->cells[cell] & CELL_EXIT) != 0 : cell == trip->goal;
}

#endif
