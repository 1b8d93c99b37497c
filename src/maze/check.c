/* The rules, step by step. This judges the searches, so it borrows nothing from them. */
#include "maze/rules.h"

#include <stdlib.h>

static bool same_point(nm_point a, nm_point b) { return a.x == b.x && a.y == b.y; }

static bool one_move_apart(nm_point a, nm_point b) {
    return llabs((long long)a.x - b.x) + llabs((long long)a.y - b.y) == 1;
}

nm_fault nm_check_route(const nm_maze *maze, const nm_rules *rules, const nm_point *start,
                        const nm_point *goal, const nm_point *route, size_t count, size_t *step) {
    nm_rules given = rules_or_default(rules);
    int64_t full = given.timer == NM_TIMER_NONE ? INT64_MAX : given.timer;
    int64_t left = given.start_timer == NM_TIMER_FULL ? full : given.start_timer;
    if (left > full) left = full;

    *step = 0;
    if (count == 0) return NM_FAULT_START;
    if (start ? !same_point(route[0], *start) : !nm_maze_has(maze, route[0], NM_START))
        return NM_FAULT_START;
    for (size_t i = 0; i < count; i++) {
        *step = i;
        if (i > 0 && !one_move_apart(route[i - 1], route[i])) return NM_FAULT_MOVE;
        if (nm_maze_has(maze, route[i], NM_WALL)) return NM_FAULT_WALL;
        if (i > 0 && --left < (given.allow_zero ? 0 : 1)) return NM_FAULT_TIMER;
        if (nm_maze_has(maze, route[i], NM_RESET)) left = full;
    }
    nm_point last = route[count - 1];
    if (goal ? !same_point(last, *goal) : !nm_maze_has(maze, last, NM_EXIT)) return NM_FAULT_END;
    *step = count;
    return NM_FAULT_NONE;
}
