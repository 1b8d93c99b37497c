/* Trips that leave the usual paths: wide numbers, waves of resets and walled-in goals. */
#include "unit.h"

#include "api/solver.h"

static struct grid grid;

enum { ROAD_SIDE = 160 };

/* An open plain with resets along a slope, each of which sends a better wave over all the rest. The
 * exit is at the far end of a corridor along the bottom. */
static void draw_road(bool is_sealed) {
    const int side = ROAD_SIDE;
    scatter_grid(&grid, side, side, 0, 0);
    memset(grid.cells, 1, (size_t)side * (size_t)side);
    for (int i = 1; i < side / 2; i++) grid.cells[i * side + 2 * i] = 4;
    for (int x = 0; x < side - 1; x++) grid.cells[(side - 2) * side + x] = 0;
    grid.cells[(side - 1) * side + 1] = !is_sealed;
    grid.cells[(side - 1) * side] = 3;
    grid.start = 0;
}

TEST(waves_of_resets_are_cut_short_and_exact) {
    /* The last reset is at (158, 79), 240 moves from the exit. */
    static const struct {
        bool is_sealed;
        int timer, arrive_with, minutes, least_timer;
    } trips[] = {{true, 20000, 0, -1, 0},  {false, 20000, 0, 477, 0}, {false, 241, 0, 477, 0},
                 {false, 240, 0, -1, 241}, {false, 280, 40, 477, 0},  {false, 280, 41, -1, 281}};
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE | NM_WANT_REASON);
    for (size_t i = 0; i < COUNT_OF(trips); i++) {
        struct timers timers = {trips[i].timer, ORACLE_FULL, .arrive_with = trips[i].arrive_with};
        draw_road(trips[i].is_sealed);
        nm_maze *maze = maze_of(&grid);
        nm_rules *rules = rules_of(timers);
        int64_t minutes;
        size_t count;
        assert_int_equal(nm_solve(solver, maze, rules, &minutes), NM_OK);
        assert_int_equal(minutes, trips[i].minutes);
        assert_int_equal(nm_solver_least_timer(solver), trips[i].least_timer);
        const nm_step *route = nm_solver_route(solver, &count);
        if (minutes >= 0) check_steps(route, count, &grid, timers, -1, minutes);
        int64_t visits_a_cell = nm_solver_work(solver) / ROAD_SIDE / ROAD_SIDE;
        assert_in_range(visits_a_cell, trips[i].arrive_with ? 0 : 5, 8);
        nm_rules_free(rules);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

/* Small maps seldom need the guide, so here it is the only search. */
TEST(the_guided_search_agrees_with_the_oracle) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(52);
    for (int i = 0; i < 4000; i++) {
        random_grid(&grid, 3 + i % 7);
        roughen_grid(&grid);
        memset(grid.avoided, 0, sizeof grid.avoided);
        struct timers timers = random_rules(8);
        int goal = below(grid.width * grid.height);
        if (goal == grid.start || !oracle_cost(&grid, timers, goal) ||
            !oracle_cost(&grid, timers, grid.start))
            continue;
        nm_maze *maze = maze_of(&grid);
        nm_rules *rules = rules_of(timers);
        struct trip trip;
        int32_t cell = maze_cell(maze, point_of(&grid, goal));
        int64_t ticks;
        nm_begin_trip(&trip, maze, rules, maze_cell(maze, point_of(&grid, grid.start)));
        trip.goals = nm_listed_goals(maze, &cell, 1);
        assert_true(nm_search_with_guide(&solver->search, &trip, false, &ticks));
        assert_int_equal(ticks < 0 ? ticks : ticks * trip.moves.tick,
                         oracle_minutes(&grid, timers, goal));
        nm_rules_free(rules);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

TEST(a_walled_in_goal_is_found_out_early) {
    enum { SIDE = 400 };
    nm_solver *solver = solver_wanting(0);
    nm_rules *rules = rules_of((struct timers){ORACLE_NONE, ORACLE_FULL, false, 2, 3});
    nm_maze *maze;
    int64_t minutes;
    assert_int_equal(nm_maze_new(SIDE, SIDE, NULL, &maze), NM_OK);
    for (int y = 0; y < SIDE; y++) nm_maze_set(maze, (nm_point){SIDE - 2, y}, NM_WALL);
    const nm_point start = {0, 0}, goal = {SIDE - 1, 0};
    assert_int_equal(nm_solve_between(solver, maze, rules, start, goal, &minutes), NM_OK);
    assert_int_equal(minutes, NM_NO_ESCAPE);
    assert_in_range(nm_solver_work(solver), 1, SIDE * SIDE / 10);
    nm_maze_set(maze, (nm_point){SIDE - 2, SIDE - 1}, NM_FLOOR);
    assert_int_equal(nm_solve_between(solver, maze, rules, start, goal, &minutes), NM_OK);
    assert_int_equal(minutes, 3 * (SIDE - 3) + 2 * 4 + 2 * (SIDE - 1));
    nm_maze_free(maze);
    nm_rules_free(rules);
    nm_solver_free(solver);
}

TEST(the_dearest_moves_add_up_along_one_long_row) {
    enum { LENGTH = 70000 };
    static const int32_t moves[][2] = {{1, 0}, {985, 1393}, {NM_MAX_MOVE / 2 + 1, NM_MAX_MOVE}};
    static uint8_t terrain[LENGTH + 1];
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE | NM_WANT_REASON);
    nm_rules *rules = rules_of((struct timers){1, ORACLE_FULL, true});
    nm_maze *maze;
    assert_int_equal(nm_maze_new(LENGTH + 1, 1, NULL, &maze), NM_OK);
    memset(terrain + 1, 255, LENGTH);
    terrain[0] = 1;
    assert_int_equal(nm_maze_set_all_terrain(maze, terrain), NM_OK);
    const nm_point west = {0, 0}, east = {LENGTH, 0};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        int64_t out = INT64_C(255) * LENGTH * moves[i][0], minutes;
        const int64_t timers[] = {NM_MAX_TIMER, out, out - 1};
        assert_int_equal(nm_rules_set_moves(rules, moves[i][0], moves[i][1]), NM_OK);
        for (size_t j = 0; j < COUNT_OF(timers); j++) {
            size_t count;
            assert_int_equal(nm_rules_set_timer(rules, timers[j]), NM_OK);
            assert_int_equal(nm_solve_between(solver, maze, rules, east, west, &minutes), NM_OK);
            assert_int_equal(minutes, out - INT64_C(254) * moves[i][0]);
            assert_int_equal(nm_solver_route(solver, &count)[LENGTH].timer, timers[j] - minutes);
            assert_int_equal(nm_solve_between(solver, maze, rules, west, east, &minutes), NM_OK);
            assert_int_equal(minutes, timers[j] < out ? NM_NO_ESCAPE : out);
        }
        assert_int_equal(nm_solver_least_timer(solver), out);
    }
    nm_maze_free(maze);
    nm_rules_free(rules);
    nm_solver_free(solver);
}

/* Such moves are too long for the ring, and go by the heap. */
TEST(moves_with_no_common_divisor_agree_with_the_oracle) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(53);
    for (int i = 0; i < 300; i++) {
        random_grid(&grid, 6);
        for (int cell = 0; cell < grid.width * grid.height; cell++)
            grid.terrain[cell] = (unsigned char)(1 + below(2));
        struct timers timers = random_timers(8000000);
        timers.straight = 1000000;
        timers.diagonal = 1414213;
        check_solving(solver, &grid, timers);
    }
    nm_solver_free(solver);
}

TEST(a_reach_under_a_long_timer_uses_up_no_stamps) {
    nm_solver *solver = solver_wanting(0);
    nm_rules *rules = rules_of((struct timers){INT32_MAX, ORACLE_FULL, false});
    nm_maze *maze;
    const nm_step *cells;
    size_t count;
    assert_int_equal(nm_maze_new(100, 100, NULL, &maze), NM_OK);
    assert_int_equal(nm_reach(solver, maze, rules, (nm_point){50, 50}, 2, &cells, &count), NM_OK);
    assert_int_equal(count, 13);
    assert_in_range(solver->search.plain.stamps.highest + solver->search.labels.states.highest, 1,
                    10);
    nm_maze_free(maze);
    nm_rules_free(rules);
    nm_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_of_resets_are_cut_short_and_exact),
        cmocka_unit_test(the_guided_search_agrees_with_the_oracle),
        cmocka_unit_test(a_walled_in_goal_is_found_out_early),
        cmocka_unit_test(the_dearest_moves_add_up_along_one_long_row),
        cmocka_unit_test(moves_with_no_common_divisor_agree_with_the_oracle),
        cmocka_unit_test(a_reach_under_a_long_timer_uses_up_no_stamps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
