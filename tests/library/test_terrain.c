/* Costs, diagonals, avoided cells and the rules for arriving, in every mix, against the oracle. */
#include "unit.h"

static struct grid grid;
static int minutes[ORACLE_MOST_CELLS], left[ORACLE_MOST_CELLS];

/* A grid and rules, as the oracle and as the library have them. */
struct sample {
    struct timers timers;
    nm_maze *maze;
    nm_rules *rules;
    nm_point start;
    int cells;
};

static void for_each_sample(int count, unsigned details,
                            void (*check)(nm_solver *solver, const struct sample *sample)) {
    nm_solver *solver = solver_wanting(0);
    for (int i = 0; i < count; i++) {
        random_grid(&grid, 3 + i % 7);
        roughen_grid(&grid);
        if (below(4) == 0)
            grid.cells[below(grid.width * grid.height)] = (unsigned char)(3 + below(3));
        struct timers timers = random_rules(i % 10 ? 8 : 14);
        struct sample sample = {timers, maze_of(&grid), rules_of(timers),
                                point_of(&grid, grid.start), grid.width * grid.height};
        avoid_as_in(solver, &grid);
        nm_solver_want(solver, details);
        check(solver, &sample);
        nm_rules_free(sample.rules);
        nm_maze_free(sample.maze);
    }
    nm_solver_free(solver);
}

static int cell_of(nm_point at) { return at.y * grid.width + at.x; }

static void check_trips(nm_solver *solver, const struct sample *sample) {
    check_solving(solver, &grid, sample->timers);
}

TEST(minutes_routes_reasons_and_least_timers) {
    seed_samples(31);
    for_each_sample(6000, 0, check_trips);
}

static void check_goals(nm_solver *solver, const struct sample *sample) {
    nm_point goals[6];
    size_t count = 1 + (size_t)below(5);
    int64_t expected = -1, found;
    oracle_endings(&grid, sample->timers, minutes);
    for (size_t i = 0; i < count; i++) {
        goals[i] = point_of(&grid, below(sample->cells));
        int to_this = minutes[cell_of(goals[i])];
        if (to_this >= 0 && (expected < 0 || to_this < expected)) expected = to_this;
    }
    goals[count] = (nm_point){grid.width, -1};
    assert_int_equal(
        nm_solve_to(solver, sample->maze, sample->rules, sample->start, goals, count + 1, &found),
        NM_OK);
    assert_int_equal(found, expected);
    if (found < 0) return;
    size_t length, goal = 0;
    const nm_step *route = nm_solver_route(solver, &length);
    while (goal < count && cell_of(goals[goal]) != cell_of(route[length - 1].at)) goal++;
    assert_true(goal < count);
    check_steps(route, length, &grid, sample->timers, cell_of(goals[goal]), found);
}

TEST(the_nearest_of_several_goals_counts) {
    seed_samples(32);
    for_each_sample(4000, NM_WANT_ROUTE, check_goals);
}

static int squared_distance(nm_point a, nm_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void check_nearest(nm_solver *solver, const struct sample *sample) {
    nm_point goal = point_of(&grid, below(sample->cells));
    oracle_endings(&grid, sample->timers, minutes);
    int closest = INT32_MAX, soonest = -1;
    for (int cell = 0; cell < sample->cells; cell++) {
        int distance = squared_distance(point_of(&grid, cell), goal);
        if (minutes[cell] < 0 || distance > closest ||
            (distance == closest && minutes[cell] > soonest))
            continue;
        closest = distance;
        soonest = minutes[cell];
    }
    int64_t found;
    size_t count;
    assert_int_equal(
        nm_solve_between(solver, sample->maze, sample->rules, sample->start, goal, &found), NM_OK);
    assert_int_equal(found, minutes[cell_of(goal)]);
    const nm_step *route = nm_solver_nearest(solver, &count);
    assert_int_equal(count > 0, found < 0 && soonest >= 0);
    if (count == 0) return;
    assert_int_equal(squared_distance(route[count - 1].at, goal), closest);
    check_steps(route, count, &grid, sample->timers, cell_of(route[count - 1].at), soonest);
}

TEST(of_several_goals_the_closest_draws_the_nearest_cell) {
    const nm_point start = {2, 0}, goals[] = {{0, 0}, {INT32_MIN, INT32_MIN}, {6, 0}};
    nm_solver *solver = solver_wanting(NM_WANT_NEAREST | NM_WANT_ROUTE);
    nm_maze *maze;
    int64_t found;
    size_t count;
    const nm_step *route;
    assert_int_equal(nm_maze_new(7, 1, (const uint8_t[]){3, 0, 1, 1, 1, 1, 0}, &maze), NM_OK);
    assert_int_equal(nm_reach(solver, maze, NULL, start, 9, &route, &count), NM_OK);
    assert_int_equal(nm_solve_to(solver, maze, NULL, start, goals, 3, &found), NM_OK);
    route = nm_solver_nearest(solver, &count);
    assert_int_equal(count, 4);
    assert_int_equal(route[3].at.x, 5);
    assert_int_equal(nm_reach_route(solver, start, &route, &count), NM_ERROR_ARGUMENT);
    nm_maze_set(maze, start, NM_EXIT);
    assert_int_equal(nm_solve_to(solver, maze, NULL, start, NULL, 0, &found), NM_OK);
    assert_int_equal(found, NM_NO_ESCAPE);
    nm_maze_free(maze);
    nm_solver_free(solver);
}

TEST(with_no_way_the_nearest_cell_is_found) {
    seed_samples(33);
    for_each_sample(4000, NM_WANT_NEAREST, check_nearest);
}

static void check_reach(nm_solver *solver, const struct sample *sample) {
    struct timers timers = sample->timers;
    timers.arrive_with = 0;
    oracle_reach(&grid, timers, minutes, left);
    int64_t limit = below(2) ? INT64_MAX : below(12 * timers.straight);
    bool wants_routes = below(2);
    nm_solver_want(solver, wants_routes ? NM_WANT_ROUTE : 0);
    const nm_step *cells, *route;
    size_t count, length;
    assert_int_equal(
        nm_reach(solver, sample->maze, sample->rules, sample->start, limit, &cells, &count), NM_OK);
    for (size_t i = 0; i < count; i++) {
        int cell = cell_of(cells[i].at);
        assert_int_equal(cells[i].minute, minutes[cell]);
        assert_int_equal(cells[i].timer, left[cell]);
        assert_in_range(cells[i].minute, i ? cells[i - 1].minute : 0, limit);
        minutes[cell] = -2;
        assert_int_equal(nm_reach_route(solver, cells[i].at, &route, &length),
                         wants_routes ? NM_OK : NM_ERROR_ARGUMENT);
        if (!wants_routes) continue;
        check_steps(route, length, &grid, timers, cell, cells[i].minute);
        assert_int_equal(route[length - 1].timer, cells[i].timer);
    }
    for (int cell = 0; cell < sample->cells; cell++) {
        assert_true(minutes[cell] < 0 || minutes[cell] > limit);
        if (!wants_routes || minutes[cell] == -2) continue;
        assert_int_equal(nm_reach_route(solver, point_of(&grid, cell), &route, &length), NM_OK);
        assert_int_equal(length, 0);
    }
}

TEST(a_reach_has_every_cell_and_a_route_to_each) {
    seed_samples(34);
    for_each_sample(3000, 0, check_reach);
}

static void check_cover(nm_solver *solver, const struct sample *sample) {
    uint8_t found[ORACLE_MOST_CELLS], expected[ORACLE_MOST_CELLS];
    struct timers timers = sample->timers;
    nm_status status = nm_cover(solver, sample->maze, sample->rules, found);
    assert_int_equal(status, timers.full == ORACLE_NONE ? NM_ERROR_ARGUMENT : NM_OK);
    if (status != NM_OK) return;
    grid.start = -1;
    for (int cell = 0; cell < sample->cells; cell++)
        expected[cell] = oracle_cost(&grid, timers, cell) ? NM_OUT_OF_REACH : NM_CLOSED;
    timers.arrive_with = ORACLE_SAFE;
    for (grid.start = 0; grid.start < sample->cells; grid.start++) {
        if (grid.cells[grid.start] < 4 || expected[grid.start] == NM_CLOSED) continue;
        oracle_reach(&grid, timers, minutes, left);
        for (int cell = 0; cell < sample->cells; cell++)
            if (minutes[cell] >= 0 && expected[cell] != NM_SERVED) expected[cell] = NM_ONE_WAY;
        oracle_endings(&grid, timers, minutes);
        for (int cell = 0; cell < sample->cells; cell++)
            if (minutes[cell] >= 0) expected[cell] = NM_SERVED;
    }
    assert_memory_equal(found, expected, (size_t)sample->cells);
}

TEST(cover_sorts_every_cell) {
    seed_samples(35);
    for_each_sample(800, 0, check_cover);
}

/* A best route under no such rule may or may not meet it. */
static void check_lax_route(nm_solver *solver, const struct sample *sample) {
    struct timers timers = sample->timers;
    if (timers.full == ORACLE_NONE || !timers.arrive_with) return;
    memset(grid.avoided, 0, sizeof grid.avoided);
    int64_t found;
    size_t count, bad;
    nm_rules *lax;
    nm_point goal = point_of(&grid, below(sample->cells)), points[ORACLE_MOST_CELLS];
    assert_int_equal(nm_rules_copy(sample->rules, &lax), NM_OK);
    nm_rules_set_arrive_with(lax, 0);
    nm_solver_avoid(solver, NULL, 0);
    assert_int_equal(nm_solve_between(solver, sample->maze, lax, sample->start, goal, &found),
                     NM_OK);
    nm_rules_free(lax);
    const nm_step *route = nm_solver_route(solver, &count);
    if (count == 0) return;
    for (size_t i = 0; i < count; i++) points[i] = route[i].at;
    grid.start = cell_of(goal);
    timers.at_start = (int)route[count - 1].timer;
    bool may_end = oracle_minutes(&grid, timers, grid.start) == 0;
    assert_int_equal(
        nm_check_route(sample->maze, sample->rules, &sample->start, &goal, points, count, &bad),
        may_end ? NM_FAULT_NONE : NM_FAULT_ARRIVAL);
    assert_int_equal(bad, count - !may_end);
}

TEST(a_route_check_knows_the_rule_for_arriving) {
    seed_samples(36);
    for_each_sample(4000, NM_WANT_ROUTE, check_lax_route);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minutes_routes_reasons_and_least_timers),
        cmocka_unit_test(the_nearest_of_several_goals_counts),
        cmocka_unit_test(of_several_goals_the_closest_draws_the_nearest_cell),
        cmocka_unit_test(with_no_way_the_nearest_cell_is_found),
        cmocka_unit_test(a_reach_has_every_cell_and_a_route_to_each),
        cmocka_unit_test(cover_sorts_every_cell),
        cmocka_unit_test(a_route_check_knows_the_rule_for_arriving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
