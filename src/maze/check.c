/* The rules, step by step. This judges the searches, so it borrows nothing from them. */
#include "maze/rules.h"
#include "support/heap.h"

#include <stdlib.h>

static bool same_point(nm_point a, nm_point b) { return a.x == b.x && a.y == b.y; }

static int cost_at(const nm_maze *maze, const nm_rules *rules, nm_point at) {
    return nm_maze_has(maze, at, NM_WALL) ? 0 : rules_cost(rules, nm_maze_terrain(maze, at));
}

static bool is_one_move(const nm_rules *rules, nm_point a, nm_point b) {
    long long across = llabs((long long)a.x - b.x), down = llabs((long long)a.y - b.y);
    return across + down == 1 || (rules->diagonal && across == 1 && down == 1);
}

/* Takes the move's time off *left, unless it breaks a rule. */
static nm_fault take_move(const nm_maze *maze, const nm_rules *rules, nm_point from, nm_point to,
                          int64_t *left) {
    if (!is_one_move(rules, from, to)) return NM_FAULT_MOVE;
    int64_t cost = cost_at(maze, rules, to);
    if (!cost) return NM_FAULT_WALL;
    int closed_sides = !cost_at(maze, rules, (nm_point){from.x, to.y}) +
                       !cost_at(maze, rules, (nm_point){to.x, from.y});
    if (closed_sides > rules->cut_corners) return NM_FAULT_MOVE;
    *left -= cost * (from.x != to.x && from.y != to.y ? rules->diagonal : rules->straight);
    return *left < rules->reserve + !rules->allow_zero ? NM_FAULT_TIMER : NM_FAULT_NONE;
}

/* Goes on from the cell with the most left, so that each is tried once. */
static nm_fault find_reset(const nm_maze *maze, const nm_rules *rules, struct entry from,
                           entry_heap *heap, bool *is_tried) {
    do {
        nm_point at = maze_point(maze, from.item);
        if (nm_maze_has(maze, at, NM_RESET)) return NM_FAULT_NONE;
        if (is_tried[from.item]) continue;
        is_tried[from.item] = true;
        for (int way = 0; way < 9; way++) {
            nm_point to = {at.x + way % 3 - 1, at.y + way / 3 - 1};
            int64_t left = from.value;
            if (take_move(maze, rules, at, to, &left) == NM_FAULT_NONE &&
                !is_tried[maze_cell(maze, to)] &&
                !nm_heap_push(heap, (struct entry){.value = left, .item = maze_cell(maze, to)}))
                return NM_FAULT_UNCHECKED;
        }
    } while (nm_heap_pop(heap, &from));
    return NM_FAULT_ARRIVAL;
}

static nm_fault check_arrival(const nm_maze *maze, const nm_rules *rules, nm_point at,
                              int64_t left) {
    if (rules->arrive_with != NM_ARRIVE_SAFE)
        return left < rules->arrive_with ? NM_FAULT_ARRIVAL : NM_FAULT_NONE;
    entry_heap heap = {0};
    bool *is_tried = calloc(maze_span(maze), sizeof *is_tried);
    struct entry end = {.value = left, .item = maze_cell(maze, at)};
    nm_fault fault = is_tried ? find_reset(maze, rules, end, &heap, is_tried) : NM_FAULT_UNCHECKED;
    free(is_tried);
    free(heap.items);
    return fault;
}

nm_fault nm_check_route(const nm_maze *maze, const nm_rules *rules, const nm_point *start,
                        const nm_point *goal, const nm_point *route, size_t count, size_t *step) {
    rules = nm_rules_or_default(rules);
    int64_t full = rules->timer == NM_TIMER_NONE ? INT64_MAX : rules->timer;
    int64_t left = rules->start_timer == NM_TIMER_FULL ? full : rules->start_timer;
    if (left > full) left = full;

    *step = 0;
    if (count == 0) return NM_FAULT_START;
    if (start ? !same_point(route[0], *start) : !nm_maze_has(maze, route[0], NM_START))
        return NM_FAULT_START;
    if (!cost_at(maze, rules, route[0])) return NM_FAULT_WALL;
    for (size_t i = 0; i < count; i++) {
        *step = i;
        nm_fault fault = i ? take_move(maze, rules, route[i - 1], route[i], &left) : NM_FAULT_NONE;
        if (fault != NM_FAULT_NONE) return fault;
        if (nm_maze_has(maze, route[i], NM_RESET)) left = full;
    }
    nm_point last = route[count - 1];
    if (goal ? !same_point(last, *goal)
             : !nm_maze_has(maze, last, rules->exit_at_resets ? NM_RESET : NM_EXIT))
        return NM_FAULT_END;
    nm_fault fault = check_arrival(maze, rules, last, left);
    if (fault == NM_FAULT_NONE) *step = count;
    return fault;
}
