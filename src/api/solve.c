/* A question: its arguments are checked, a search is picked, and the wanted details are added. */
#include "api/solver.h"
#include "plan/chargers.h"
#include "small/small.h"

static int solve_as_bits(const struct trip *trip) {
    const nm_maze *maze = trip->moves.maze;
    struct small_maze bits = {0};
    for (int32_t y = 0; y < maze->height; y++)
        for (int32_t x = 0; x < maze->width; x++) {
            int32_t cell = y * maze->stride + x, bit = SMALL_SIDE * y + x;
            bits.open |= (uint64_t)(maze->cells[cell] != 0) << bit;
            bits.resets |= (uint64_t)trip_refills_at(trip, cell) << bit;
            bits.exits |= (uint64_t)trip_has_goal(trip, cell) << bit;
            bits.start |= (uint64_t)(cell == trip->start) << bit;
        }
    if (bits.start & bits.exits) return 0;
    bits.resets &= ~bits.start;
    return nm_small_solve(bits, small_range(trip->range), small_range(trip->start_range));
}

/* Each search leaves to the next what it is slow at. */
static bool search_unprepared(struct search *search, const struct trip *trip, bool may_give_up,
                              bool wants_path, int64_t *ticks) {
    /* A crowd round a goal is the commonest wall. */
    bool are_walled_in = false;
    *ticks = NM_NO_ESCAPE;
    if (trip->moves.avoided && !trip->goals.flag &&
        !nm_look_from_goals(search, trip, true, &are_walled_in))
        return false;
    if (are_walled_in) return true;
    enum outcome outcome = nm_go_straight(search, trip, ticks);
    if (outcome == DECLINED)
        outcome = nm_search_among_resets(search, trip, false, wants_path, ticks);
    if (outcome != DECLINED) return outcome == ANSWERED;
    if (!nm_search_trip(search, trip, wants_path, ticks)) return false;
    if (*ticks != GAVE_UP || may_give_up) return true;
    outcome = nm_search_among_resets(search, trip, true, wants_path, ticks);
    return outcome == DECLINED ? nm_search_with_guide(search, trip, wants_path, ticks)
                               : outcome == ANSWERED;
}

/* If there is a way and a `route` is given, it is filled in. */
static bool find_way(nm_solver *solver, const struct query *question, const struct trip *trip,
                     step_list *route, int64_t *ticks) {
    const nm_maze *maze = question->maze;
    if (!route && maze->width <= SMALL_SIDE && maze->height <= SMALL_SIDE && trip_is_plain(trip) &&
        !question->index) {
        *ticks = solve_as_bits(trip);
        return true;
    }
    solver->search.path.count = 0;
    enum outcome outcome = question->index
                               ? question->ask_index(solver, question->index, trip, route, ticks)
                               : DECLINED;
    if (outcome == OUT_OF_MEMORY ||
        (outcome == DECLINED &&
         !search_unprepared(&solver->search, trip, question->may_give_up, route, ticks)))
        return false;
    solver->work = solver->search.work;
    if (!route || *ticks < 0) return true;
    if (!nm_time_path(&solver->search, trip, route)) return false;
    INVARIANT(route->items[route->count - 1].minute == *ticks * trip->moves.tick);
    return true;
}

static bool lists_goals(const struct query *question) {
    return question->goal_count != NM_OWN_GOALS;
}

static bool set_goals(nm_solver *solver, const struct query *question, struct trip *trip) {
    const nm_maze *maze = question->maze;
    if (!lists_goals(question)) {
        trip->goals =
            nm_flagged_goals(maze, question->rules->exit_at_resets ? CELL_RESET : CELL_EXIT);
        return true;
    }
    solver->goals.count = 0;
    for (size_t i = 0; i < question->goal_count; i++) {
        if (!maze_contains(maze, question->goals[i])) continue;
        int32_t cell = maze_cell(maze, question->goals[i]);
        if (moves_cost(&trip->moves, cell) && !LIST_PUSH(solver->goals, cell)) return false;
    }
    trip->goals = nm_listed_goals(maze, solver->goals.items, solver->goals.count);
    return true;
}

/* What rules out a way before any search. */
static nm_reason check_ends(const struct query *question, const struct trip *trip) {
    const struct moves *moves = &trip->moves;
    if ((lists_goals(question) ? question->goal_count : trip->goals.count) == 0)
        return NM_REASON_NO_EXIT;
    bool may_be_closed = !trip->goals.flag || moves->closes_terrain || moves->avoided;
    if (!moves_cost(moves, trip->start) ||
        (may_be_closed && nm_next_goal(&trip->goals, moves, NO_CELL) == NO_CELL))
        return NM_REASON_CLOSED_END;
    return NM_REASON_NONE;
}

/* A maze's only exit may be on closed terrain, so this looks at flags alone. */
static nm_point only_exit(const struct trip *trip) {
    int32_t cell = maze_cell(trip->moves.maze, trip->goals.box.low);
    while (!trip_has_goal(trip, cell)) cell++;
    return maze_point(trip->moves.maze, cell);
}

static bool add_nearest(nm_solver *solver, struct query question, const struct trip *trip) {
    cell_list *nearest = &solver->search.cells;
    nm_point exit;
    if (!lists_goals(&question)) {
        exit = only_exit(trip);
        question.goals = &exit;
        question.goal_count = 1;
    }
    if (!nm_find_nearest(&solver->search, trip, question.goals, question.goal_count)) return false;
    if (nearest->count == 0) return true;
    /* The searches have their own use for that list. */
    cell_list held = solver->nearest_cells;
    solver->nearest_cells = *nearest;
    *nearest = held;
    struct trip to_nearest = *trip;
    to_nearest.goals =
        nm_listed_goals(question.maze, solver->nearest_cells.items, solver->nearest_cells.count);
    question.may_give_up = false;
    int64_t work = solver->work, ticks;
    bool done = find_way(solver, &question, &to_nearest, &solver->nearest, &ticks);
    solver->work = work;
    return done;
}

static bool answer(nm_solver *solver, const struct query *question, struct trip *trip,
                   int64_t *minutes) {
    if (!set_goals(solver, question, trip)) return false;
    nm_reason reason = check_ends(question, trip);
    int64_t ticks = NM_NO_ESCAPE;
    step_list *route = solver->details & NM_WANT_ROUTE ? &solver->route : NULL;
    if (reason == NM_REASON_NONE && !find_way(solver, question, trip, route, &ticks)) return false;
    if (ticks != NM_NO_ESCAPE) {
        *minutes = ticks == GAVE_UP ? GAVE_UP : ticks * trip->moves.tick;
        return true;
    }
    if ((solver->details & NM_WANT_NEAREST) && reason != NM_REASON_NO_EXIT &&
        moves_cost(&trip->moves, trip->start) && !add_nearest(solver, *question, trip))
        return false;
    if (!(solver->details & NM_WANT_REASON)) return true;
    if (reason == NM_REASON_NONE &&
        !nm_explain(&solver->search, trip, &reason, &solver->least_timer))
        return false;
    solver->reason = reason;
    return true;
}

static bool is_well_put(const struct query *question, unsigned details) {
    const nm_maze *maze = question->maze;
    bool has_many_own_goals =
        !lists_goals(question) && (maze->exit_count > 1 || question->rules->exit_at_resets);
    return maze_contains(maze, question->start) && rules_agree(question->rules) &&
           (!question->needs_goal_inside || maze_contains(maze, question->goals[0])) &&
           !(has_many_own_goals && (details & NM_WANT_NEAREST));
}

nm_status nm_answer(nm_solver *solver, const struct query *question, int64_t *minutes) {
    nm_forget_answer(solver);
    *minutes = NM_NO_ESCAPE;
    if (!is_well_put(question, solver->details)) return NM_ERROR_ARGUMENT;
    struct trip trip;
    nm_begin_trip(&trip, question->maze, question->rules,
                  maze_cell(question->maze, question->start));
    if (!nm_begin_avoiding(solver, &trip.moves, trip.start)) return NM_ERROR_MEMORY;
    bool done = answer(solver, question, &trip, minutes);
    nm_end_avoiding(solver, &trip.moves);
    return done ? NM_OK : NM_ERROR_MEMORY;
}

nm_status nm_solve_to(nm_solver *solver, const nm_maze *maze, const nm_rules *rules, nm_point start,
                      const nm_point *goals, size_t goal_count, int64_t *minutes) {
    struct query question = {maze,         nm_rules_or_default(rules), start, goals, goal_count,
                             .index = NULL};
    return nm_answer(solver, &question, minutes);
}

nm_status nm_solve_between(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                           nm_point start, nm_point goal, int64_t *minutes) {
    struct query question = {maze, nm_rules_or_default(rules), start, &goal,
                             1,    .needs_goal_inside = true};
    return nm_answer(solver, &question, minutes);
}

nm_status nm_solve(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                   int64_t *minutes) {
    nm_point start = {-1, -1}; /* refused, if the maze has none */
    nm_maze_start(maze, &start);
    return nm_solve_to(solver, maze, rules, start, NULL, NM_OWN_GOALS, minutes);
}
