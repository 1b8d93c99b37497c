#include "samples.h"

#include <string.h>

static uint64_t state;

void seed_samples(uint64_t seed) { state = seed; }

int below(int bound) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 33) % (uint64_t)bound);
}

void scatter_grid(struct grid *grid, int width, int height, int walls, int resets) {
    int cells = width * height;
    grid->width = width;
    grid->height = height;
    for (int i = 0; i < cells; i++)
        grid->cells[i] = below(1000) < walls ? 0 : below(1000) < resets ? 4 : 1;
    grid->start = below(cells);
    grid->cells[grid->start] = 1;
    if (cells > 1) grid->cells[(grid->start + 1 + below(cells - 1)) % cells] = 3;
}

void random_grid(struct grid *grid, int longest_side) {
    static const int reset_shares[] = {0, 10, 40, 100, 150, 300, 1000};
    int width = below(3) ? 1 + below(longest_side) : longest_side;
    int height = below(3) ? 1 + below(longest_side) : longest_side;
    int walls = below(450);
    scatter_grid(grid, width, height, walls, reset_shares[below(COUNT_OF(reset_shares))]);
}

struct timers random_timers(int longest) {
    struct timers timers = {1 + below(longest), ORACLE_FULL, false};
    timers.allow_zero = below(2);
    if (below(3) == 0) timers.at_start = below(timers.full + 1);
    if (below(8) == 0) timers.full = ORACLE_NONE;
    return timers;
}

nm_point point_of(const struct grid *grid, int cell) {
    return (nm_point){cell % grid->width, cell / grid->width};
}

nm_maze *maze_of(const struct grid *grid) {
    nm_maze *maze;
    REQUIRE(nm_maze_new(grid->width, grid->height, NULL, &maze) == NM_OK);
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i] == 5) nm_maze_set(maze, point_of(grid, i), NM_EXIT);
        nm_maze_set(maze, point_of(grid, i), grid->cells[i] == 5 ? NM_RESET : grid->cells[i]);
    }
    if (grid->cells[grid->start]) nm_maze_set(maze, point_of(grid, grid->start), NM_START);
    return maze;
}

nm_rules *rules_of(struct timers timers) {
    nm_rules *rules;
    REQUIRE(nm_rules_new(&rules) == NM_OK);
    REQUIRE(nm_rules_set_timer(rules, timers.full == ORACLE_NONE ? NM_TIMER_NONE : timers.full) ==
            NM_OK);
    if (timers.at_start != ORACLE_FULL)
        REQUIRE(nm_rules_set_start_timer(rules, timers.at_start) == NM_OK);
    nm_rules_set_allow_zero(rules, timers.allow_zero);
    return rules;
}

nm_solver *solver_wanting(unsigned details) {
    nm_solver *solver;
    REQUIRE(nm_solver_new(&solver) == NM_OK && nm_solver_want(solver, details) == NM_OK);
    return solver;
}

char *write_grid(char *text, const struct grid *grid, const char *ending) {
    text += sprintf(text, "%d %d%s", grid->height, grid->width, ending);
    for (int i = 0; i < grid->width * grid->height; i++)
        text += sprintf(text, "%d%s", i == grid->start ? 2 : grid->cells[i],
                        (i + 1) % grid->width ? " " : ending);
    return text;
}

static void check_route(const nm_solver *solver, const struct grid *grid, const nm_maze *maze,
                        struct timers timers, int goal, int64_t minutes) {
    static nm_point points[2 * ORACLE_MOST_CELLS];
    size_t count, bad;
    const nm_step *steps = nm_solver_route(solver, &count);
    REQUIRE((int64_t)count == minutes + 1);
    int64_t left = timers.at_start == ORACLE_FULL ? timers.full : timers.at_start;
    for (size_t i = 0; i < count; i++) {
        points[i] = steps[i].at;
        if (i > 0 && left != ORACLE_NONE) left--;
        if (nm_maze_has(maze, points[i], NM_RESET)) left = timers.full;
        REQUIRE(steps[i].minute == (int64_t)i && steps[i].timer == left);
    }
    nm_rules *rules = rules_of(timers);
    nm_point start = point_of(grid, grid->start), end = point_of(grid, goal);
    REQUIRE(nm_check_route(maze, rules, &start, goal < 0 ? NULL : &end, points, count, &bad) ==
            NM_FAULT_NONE);
    nm_rules_free(rules);
}

static nm_reason expected_reason(const struct grid *grid, struct timers timers, int goal) {
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    if (goal >= 0 && (!grid->cells[goal] || !grid->cells[grid->start])) return NM_REASON_CLOSED_END;
    if (goal < 0 && !memchr(grid->cells, 3, cells) && !memchr(grid->cells, 5, cells))
        return NM_REASON_NO_EXIT;
    timers.full = ORACLE_NONE;
    if (oracle_minutes(grid, timers, goal) >= 0) return NM_REASON_TIMER;
    timers.at_start = ORACLE_FULL;
    return oracle_minutes(grid, timers, goal) >= 0 ? NM_REASON_START_TIMER : NM_REASON_WALLS;
}

void check_details(const nm_solver *solver, const struct grid *grid, const nm_maze *maze,
                   struct timers timers, int goal, int64_t minutes) {
    nm_reason reason = minutes >= 0 ? NM_REASON_NONE : expected_reason(grid, timers, goal);
    REQUIRE(nm_solver_reason(solver) == reason);
    if (minutes >= 0) check_route(solver, grid, maze, timers, goal, minutes);
    int least = (int)nm_solver_least_timer(solver);
    if (reason != NM_REASON_TIMER) {
        REQUIRE(least == 0);
        return;
    }
    REQUIRE(least > timers.full);
    timers.full = least;
    REQUIRE(oracle_minutes(grid, timers, goal) >= 0);
    timers.full = least - 1;
    REQUIRE(oracle_minutes(grid, timers, goal) < 0);
}

void check_solving(nm_solver *solver, const struct grid *grid, struct timers timers) {
    nm_maze *maze = maze_of(grid);
    nm_rules *rules = rules_of(timers);
    int goal = below(grid->width * grid->height);
    int64_t to_exit = oracle_minutes(grid, timers, -1),
            to_goal = oracle_minutes(grid, timers, goal);
    for (int detailed = 0; detailed < 2; detailed++) {
        int64_t minutes;
        nm_solver_want(solver, detailed ? NM_WANT_ROUTE | NM_WANT_REASON : 0);
        REQUIRE(nm_solve(solver, maze, rules, &minutes) == NM_OK && minutes == to_exit);
        if (detailed) check_details(solver, grid, maze, timers, -1, minutes);
        REQUIRE(nm_solve_between(solver, maze, rules, point_of(grid, grid->start),
                                 point_of(grid, goal), &minutes) == NM_OK);
        REQUIRE(minutes == to_goal);
        if (detailed) check_details(solver, grid, maze, timers, goal, minutes);
    }
    nm_rules_free(rules);
    nm_maze_free(maze);
}

void check_query(nm_solver *solver, const nm_index *index, const struct grid *grid,
                 const nm_maze *maze, struct timers timers, int goal) {
    nm_rules *rules = rules_of(timers);
    int64_t minutes;
    nm_solver_want(solver, NM_WANT_ROUTE | NM_WANT_REASON);
    REQUIRE(nm_query(solver, index, rules, point_of(grid, grid->start), point_of(grid, goal),
                     &minutes) == NM_OK);
    REQUIRE(minutes == oracle_minutes(grid, timers, goal));
    check_details(solver, grid, maze, timers, goal, minutes);
    nm_rules_free(rules);
}
