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
    grid->stop_count = 0;
    for (int i = 0; i < cells; i++)
        grid->cells[i] = below(1000) < walls ? 0 : below(1000) < resets ? 4 : 1;
    memset(grid->terrain, 0, (size_t)cells);
    memset(grid->avoided, 0, (size_t)cells);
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

void furnish_grid(struct grid *grid, int width, int height, int resets) {
    scatter_grid(grid, width, height, below(3) ? 0 : below(200), 0);
    for (int blocks = below(1000) * width * height / 60000; blocks > 0; blocks--) {
        int across = 1 + below(below(3) ? 6 : width / 2), down = 1 + below(across > 6 ? 2 : 14);
        for (int i = 0, left = below(width), top = below(height); i < across * down; i++) {
            int x = left + i % across, y = top + i / across, cell = y * width + x;
            if (x < width && y < height && cell != grid->start && grid->cells[cell] == 1)
                grid->cells[cell] = 0;
        }
    }
    for (int left = below(resets + 1); left > 0; left--) grid->cells[below(width * height)] = 4;
}

struct timers random_timers(int longest) {
    struct timers timers = {1 + below(longest), ORACLE_FULL, false};
    timers.allow_zero = below(2);
    if (below(3) == 0) timers.at_start = below(timers.full + 1);
    if (below(8) == 0) timers.full = ORACLE_NONE;
    return timers;
}

void roughen_grid(struct grid *grid) {
    int pattern = below(6), avoids = below(4) == 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        int terrains[] = {1,
                          2,
                          1 + below(3),
                          below(4) ? 1 : 2 + below(3),
                          below(12) ? 1 : 1 + below(255),
                          1 + (i % grid->width / 3 + i / grid->width / 2) % 3};
        grid->terrain[i] = (unsigned char)terrains[pattern];
        grid->avoided[i] = avoids && below(12) == 0;
    }
}

struct timers random_rules(int longest) {
    static const int moves[][2] = {{1, 0}, {1, 0},   {7, 0},   {1, 1},     {1, 2},
                                   {2, 3}, {10, 14}, {20, 30}, {985, 1393}};
    const int *lengths = moves[below(COUNT_OF(moves))];
    struct timers rules = random_timers(longest * lengths[0]);
    rules.straight = lengths[0];
    rules.diagonal = lengths[1];
    rules.cut_corners = below(3);
    rules.exit_at_resets = below(6) == 0;
    if (below(4) == 0) {
        rules.repriced_terrain = 1 + below(3);
        rules.new_cost = below(4);
    }
    if (rules.full == ORACLE_NONE) return rules;
    if (below(3) == 0) rules.reserve = below(3 * rules.straight);
    if (below(2) == 0) rules.arrive_with = below(2) ? ORACLE_SAFE : below(rules.full + 2);
    return rules;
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
        if (grid->terrain[i])
            REQUIRE(nm_maze_set_terrain(maze, point_of(grid, i), grid->terrain[i]) == NM_OK);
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
    nm_rules_set_exit_at_resets(rules, timers.exit_at_resets);
    REQUIRE(nm_rules_set_moves(rules, timers.straight ? timers.straight : 1, timers.diagonal) ==
            NM_OK);
    REQUIRE(nm_rules_set_cut_corners(rules, timers.cut_corners) == NM_OK);
    REQUIRE(nm_rules_set_reserve(rules, timers.reserve) == NM_OK);
    REQUIRE(nm_rules_set_arrive_with(rules, timers.arrive_with == ORACLE_SAFE
                                                ? NM_ARRIVE_SAFE
                                                : timers.arrive_with) == NM_OK);
    if (timers.must_wait) REQUIRE(nm_rules_set_reset_time(rules, timers.wait) == NM_OK);
    if (timers.repriced_terrain)
        REQUIRE(nm_rules_set_cost(rules, timers.repriced_terrain, timers.new_cost) == NM_OK);
    return rules;
}

nm_solver *solver_wanting(unsigned details) {
    nm_solver *solver;
    REQUIRE(nm_solver_new(&solver) == NM_OK && nm_solver_want(solver, details) == NM_OK);
    return solver;
}

void avoid_as_in(nm_solver *solver, const struct grid *grid) {
    static nm_point points[ORACLE_MOST_CELLS];
    size_t count = 0;
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->avoided[i]) points[count++] = point_of(grid, i);
    REQUIRE(nm_solver_avoid(solver, points, count) == NM_OK);
}

char *write_grid(char *text, const struct grid *grid, const char *ending) {
    text += sprintf(text, "%d %d%s", grid->height, grid->width, ending);
    for (int i = 0; i < grid->width * grid->height; i++)
        text += sprintf(text, "%d%s", i == grid->start ? 2 : grid->cells[i],
                        (i + 1) % grid->width ? " " : ending);
    return text;
}

nm_maze *maze_as_walked(const struct grid *grid) {
    nm_maze *maze = maze_of(grid);
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->avoided[i] && i != grid->start) nm_maze_set(maze, point_of(grid, i), NM_WALL);
    return maze;
}

void check_steps(const nm_step *steps, size_t count, const struct grid *grid, struct timers timers,
                 int goal, int64_t minutes) {
    static nm_point points[4 * ORACLE_MOST_CELLS];
    REQUIRE(count > 0 && count <= COUNT_OF(points) && steps[count - 1].minute == minutes);
    int64_t minute = 0, left = timers.at_start == ORACLE_FULL ? timers.full : timers.at_start;
    for (size_t i = 0; i < count; i++) {
        nm_point at = points[i] = steps[i].at, before = steps[i - (i > 0)].at;
        int cell = at.y * grid->width + at.x, straight = timers.straight ? timers.straight : 1;
        int length = i == 0 ? 0 : at.x != before.x && at.y != before.y ? timers.diagonal : straight;
        int time = length * oracle_cost(grid, timers, cell);
        minute += time;
        if (left != ORACLE_NONE) left -= time;
        if (grid->cells[cell] >= 4) left = timers.full;
        REQUIRE(steps[i].minute == minute && steps[i].timer == left);
    }
    nm_maze *maze = maze_as_walked(grid);
    nm_rules *rules = rules_of(timers);
    nm_point start = point_of(grid, grid->start), end = point_of(grid, goal);
    size_t bad;
    REQUIRE(nm_check_route(maze, rules, &start, goal < 0 ? NULL : &end, points, count, &bad) ==
            NM_FAULT_NONE);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

static nm_reason expected_reason(const struct grid *grid, struct timers timers, int goal) {
    bool has_goal = false, has_open_goal = false;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        bool is_goal = goal < 0 ? oracle_is_exit(grid, timers, cell) : cell == goal;
        has_goal |= is_goal;
        has_open_goal |= is_goal && oracle_cost(grid, timers, cell);
    }
    if (!has_goal) return NM_REASON_NO_EXIT;
    if (!has_open_goal || !oracle_cost(grid, timers, grid->start)) return NM_REASON_CLOSED_END;
    timers.full = ORACLE_NONE;
    if (oracle_minutes(grid, timers, goal) >= 0) return NM_REASON_TIMER;
    timers.at_start = ORACLE_FULL;
    if (oracle_minutes(grid, timers, goal) >= 0) return NM_REASON_START_TIMER;
    timers.arrive_with = 0;
    return oracle_minutes(grid, timers, goal) >= 0 ? NM_REASON_NO_RESET : NM_REASON_WALLS;
}

void check_details(const nm_solver *solver, const struct grid *grid, struct timers timers, int goal,
                   int64_t minutes) {
    nm_reason reason = minutes >= 0 ? NM_REASON_NONE : expected_reason(grid, timers, goal);
    REQUIRE(nm_solver_reason(solver) == reason);
    size_t count;
    const nm_step *steps = nm_solver_route(solver, &count);
    REQUIRE((count > 0) == (minutes >= 0));
    if (minutes >= 0) check_steps(steps, count, grid, timers, goal, minutes);
    int least = (int)nm_solver_least_timer(solver);
    if (reason != NM_REASON_TIMER) {
        REQUIRE(least == 0);
        return;
    }
    REQUIRE(least > timers.full);
    /* Past this, the pairs of cell and timer are too many for the oracle. */
    if (least > (timers.diagonal > 30 ? 20 * timers.straight : 2000)) return;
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
    avoid_as_in(solver, grid);
    for (int detailed = 0; detailed < 2; detailed++) {
        int64_t minutes;
        nm_solver_want(solver, detailed ? NM_WANT_ROUTE | NM_WANT_REASON : 0);
        REQUIRE(nm_solve(solver, maze, rules, &minutes) == NM_OK && minutes == to_exit);
        if (detailed) check_details(solver, grid, timers, -1, minutes);
        REQUIRE(nm_solve_between(solver, maze, rules, point_of(grid, grid->start),
                                 point_of(grid, goal), &minutes) == NM_OK);
        REQUIRE(minutes == to_goal);
        if (detailed) check_details(solver, grid, timers, goal, minutes);
    }
    nm_rules_free(rules);
    nm_maze_free(maze);
}

void check_query(nm_solver *solver, const nm_index *index, const struct grid *grid,
                 struct timers timers, int goal) {
    nm_rules *rules = rules_of(timers);
    avoid_as_in(solver, grid);
    int64_t minutes;
    nm_solver_want(solver, NM_WANT_ROUTE | NM_WANT_REASON);
    REQUIRE(nm_query(solver, index, rules, point_of(grid, grid->start), point_of(grid, goal),
                     &minutes) == NM_OK);
    REQUIRE(minutes == oracle_minutes(grid, timers, goal));
    check_details(solver, grid, timers, goal, minutes);
    nm_rules_free(rules);
}
