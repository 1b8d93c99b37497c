/* The public searches: each checks its arguments, picks a search and adds the details wanted. */
#include "index/index.h"

void nm_forget_answer(nm_solver *solver) {
    solver->corners.count = solver->steps.count = solver->route_length = 0;
    solver->reason = NM_REASON_NONE;
    solver->least_timer = solver->work = 0;
}

static int small_range(int32_t range) { return range < SMALL_MAX_RANGE ? range : SMALL_MAX_RANGE; }

static int solve_as_bits(const struct trip *trip) {
    const nm_maze *maze = trip->maze;
    struct small_maze bits = {0};
    for (int32_t y = 0; y < maze->height; y++)
        for (int32_t x = 0; x < maze->width; x++) {
            int32_t cell = y * maze->stride + x, bit = SMALL_SIDE * y + x;
            bits.open |= (uint64_t)(maze->cells[cell] != 0) << bit;
            bits.resets |= (uint64_t)((maze->cells[cell] & CELL_RESET) != 0) << bit;
            bits.exits |= (uint64_t)trip_ends_at(trip, cell) << bit;
            bits.start |= (uint64_t)(cell == trip->start) << bit;
        }
    bits.resets &= ~bits.start;
    return nm_small_solve(bits, small_range(trip->range), small_range(trip->start_range));
}

static bool find_minutes(nm_solver *solver, const struct trip *trip, const nm_index *index,
                         int64_t *minutes) {
    const nm_maze *maze = trip->maze;
    if (trip_ends_at(trip, trip->start)) {
        *minutes = 0;
        return true;
    }
    if (trip->goal == NO_CELL && maze->exit_count == 0) return true;
    if (index && nm_index_serves(index, trip)) {
        if (!nm_search_index(solver, index, trip, minutes)) return false;
        /* Waypoints ignore the start timer, so their answer stands only if that outlasts it. */
        if (!index->waypoints || *minutes <= trip->start_range) return true;
        solver->corners.count = 0;
    }
    if (maze->width <= SMALL_SIDE && maze->height <= SMALL_SIDE &&
        !(solver->details & NM_WANT_ROUTE)) {
        *minutes = solve_as_bits(trip);
        return true;
    }
    if (trip->goal == NO_CELL || trip->start_range != UNLIMITED)
        return nm_search_general(solver, trip, minutes);
    int32_t moves;
    if (!nm_search_leg(solver, maze, trip->start, trip->goal, UNLIMITED, &moves)) return false;
    *minutes = moves;
    return LIST_PUSH(solver->corners, trip->goal);
}

static nm_status answer(nm_solver *solver, struct trip trip, const nm_index *index,
                        int64_t *minutes) {
    int64_t found = NM_NO_ESCAPE;
    if (!find_minutes(solver, &trip, index, &found)) return NM_ERROR_MEMORY;
    int64_t work = solver->work;
    if (found == NM_NO_ESCAPE) {
        if ((solver->details & NM_WANT_REASON) && !nm_explain(solver, &trip))
            return NM_ERROR_MEMORY;
    } else if ((solver->details & NM_WANT_ROUTE) && !nm_trace_route(solver, &trip, found)) {
        return NM_ERROR_MEMORY;
    }
    solver->work = work;
    *minutes = found;
    return NM_OK;
}

nm_status nm_solve(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                   int64_t *minutes) {
    nm_rules given = rules_or_default(rules);
    nm_forget_answer(solver);
    *minutes = NM_NO_ESCAPE;
    if (maze->start == NO_CELL || !rules_agree(given)) return NM_ERROR_ARGUMENT;
    return answer(solver, trip_of(maze, given, maze->start, NO_CELL), NULL, minutes);
}

static nm_status answer_between(nm_solver *solver, const nm_maze *maze, const nm_index *index,
                                nm_rules rules, nm_point start, nm_point goal, int64_t *minutes) {
    nm_forget_answer(solver);
    *minutes = NM_NO_ESCAPE;
    if (!maze_contains(maze, start) || !maze_contains(maze, goal) || !rules_agree(rules))
        return NM_ERROR_ARGUMENT;
    int32_t from = maze_cell(maze, start), to = maze_cell(maze, goal);
    if (maze->cells[from] && maze->cells[to])
        return answer(solver, trip_of(maze, rules, from, to), index, minutes);
    if (solver->details & NM_WANT_REASON) solver->reason = NM_REASON_CLOSED_END;
    return NM_OK;
}

nm_status nm_solve_between(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                           nm_point start, nm_point goal, int64_t *minutes) {
    return answer_between(solver, maze, NULL, rules_or_default(rules), start, goal, minutes);
}

nm_status nm_query(nm_solver *solver, const nm_index *index, const nm_rules *rules, nm_point start,
                   nm_point goal, int64_t *minutes) {
    return answer_between(solver, index->maze, index, rules ? *rules : index->rules, start, goal,
                          minutes);
}

nm_status nm_reach(nm_solver *solver, const nm_maze *maze, const nm_rules *rules, nm_point start,
                   int64_t max_minutes, const nm_step **cells, size_t *count) {
    nm_rules given = rules_or_default(rules);
    nm_forget_answer(solver);
    *cells = NULL;
    *count = 0;
    if (!maze_contains(maze, start) || !rules_agree(given) || max_minutes < 0)
        return NM_ERROR_ARGUMENT;
    if (nm_maze_has(maze, start, NM_WALL)) return NM_OK;
    struct trip trip = trip_of(maze, given, maze_cell(maze, start), NO_CELL);
    if (!nm_search_reach(solver, &trip, max_minutes)) return NM_ERROR_MEMORY;
    *cells = solver->steps.items;
    *count = solver->steps.count;
    return NM_OK;
}
