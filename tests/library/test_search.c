#include "unit.h"

#include "api/solver.h"

static struct grid grid;

static int64_t solved(nm_solver *solver, const struct grid *of, struct timers timers) {
    nm_maze *maze = maze_of(of);
    nm_rules *rules = rules_of(timers);
    int64_t minutes;
    assert_int_equal(nm_solve(solver, maze, rules, &minutes), NM_OK);
    nm_rules_free(rules);
    nm_maze_free(maze);
    return minutes;
}

static void check_every_filling(nm_solver *bits, nm_solver *general) {
    static const unsigned char kinds[] = {0, 1, 3, 4};
    int cells = grid.width * grid.height;
    for (int code = 0; code < 1 << 2 * (cells - 1); code++) {
        for (int i = 0, rest = code; i < cells; i++) {
            grid.cells[i] = i == grid.start ? 1 : kinds[rest % 4];
            if (i != grid.start) rest /= 4;
        }
        nm_maze *maze = maze_of(&grid);
        for (int timer = 1; timer <= 6; timer++) {
            static nm_rules *rules[7];
            struct timers timers = {timer, ORACLE_FULL, false};
            if (!rules[timer]) rules[timer] = rules_of(timers);
            int64_t expected = oracle_minutes(&grid, timers, -1), by_bits, by_general;
            REQUIRE(nm_solve(bits, maze, rules[timer], &by_bits) == NM_OK);
            REQUIRE(nm_solve(general, maze, rules[timer], &by_general) == NM_OK);
            REQUIRE(by_bits == expected && by_general == expected);
        }
        nm_maze_free(maze);
    }
}

TEST(every_maze_of_up_to_eight_cells) {
    nm_solver *bits = solver_wanting(0), *general = solver_wanting(NM_WANT_ROUTE);
    for (grid.width = 1; grid.width <= 8; grid.width++)
        for (grid.height = 1; grid.width * grid.height <= 8; grid.height++)
            for (grid.start = 0; grid.start < grid.width * grid.height; grid.start++)
                check_every_filling(bits, general);
    nm_solver_free(bits);
    nm_solver_free(general);
}

TEST(random_mazes_either_side_of_eight_by_eight) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(1);
    for (int i = 0; i < 20000; i++) {
        random_grid(&grid, i % 50 ? 7 + i % 4 : 40);
        /* More exits, and ones that share a cell with the start or a reset. */
        for (int extra = below(8); extra < 3; extra++) {
            int cell = below(4) ? below(grid.width * grid.height) : grid.start;
            grid.cells[cell] = (unsigned char)(3 + below(3));
        }
        check_solving(solver, &grid, random_timers(i % 20 ? 10 : 90));
    }
    nm_solver_free(solver);
}

TEST(turning_keeps_the_answer_and_help_never_hurts) {
    static struct grid turned;
    nm_solver *solver = solver_wanting(0);
    seed_samples(2);
    for (int i = 0; i < 5000; i++) {
        random_grid(&grid, 7 + i % 5);
        struct timers timers = {1 + below(9), ORACLE_FULL, false};
        int64_t minutes = solved(solver, &grid, timers);
        for (int mirrored = 0; mirrored < 2; mirrored++) {
            turned.width = grid.height;
            turned.height = grid.width;
            for (int cell = 0; cell < grid.width * grid.height; cell++) {
                nm_point at = point_of(&grid, cell);
                int place = at.x * turned.width + (mirrored ? at.y : turned.width - 1 - at.y);
                turned.cells[place] = grid.cells[cell];
                if (cell == grid.start) turned.start = place;
            }
            assert_int_equal(solved(solver, &turned, timers), minutes);
        }
        if (minutes < 0) continue;
        assert_in_range(solved(solver, &grid, (struct timers){timers.full + 1, ORACLE_FULL, false}),
                        0, minutes);
        int cell = below(grid.width * grid.height);
        if (grid.cells[cell] == 1) grid.cells[cell] = 4;
        assert_in_range(solved(solver, &grid, timers), 0, minutes);
    }
    nm_solver_free(solver);
}

TEST(reach_lists_each_cell_at_its_earliest_minute) {
    static int minutes[ORACLE_MOST_CELLS], left[ORACLE_MOST_CELLS];
    nm_solver *solver = solver_wanting(0);
    seed_samples(3);
    for (int i = 0; i < 4000; i++) {
        random_grid(&grid, 14);
        struct timers timers = random_timers(i % 20 ? 10 : 300);
        int64_t limit = i % 2 ? INT64_MAX : below(12);
        oracle_reach(&grid, timers, minutes, left);
        nm_maze *maze = maze_of(&grid);
        nm_rules *rules = rules_of(timers);
        const nm_step *cells;
        size_t count;
        assert_int_equal(
            nm_reach(solver, maze, rules, point_of(&grid, grid.start), limit, &cells, &count),
            NM_OK);
        for (size_t j = 0; j < count; j++) {
            int cell = cells[j].at.y * grid.width + cells[j].at.x;
            assert_int_equal(cells[j].minute, minutes[cell]);
            assert_int_equal(cells[j].timer, left[cell]);
            assert_in_range(cells[j].minute, j ? cells[j - 1].minute : 0, limit);
            minutes[cell] = -1;
        }
        for (int cell = 0; cell < grid.width * grid.height; cell++)
            assert_true(minutes[cell] < 0 || minutes[cell] > limit);
        nm_rules_free(rules);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

static void raise_to(struct stamps *stamps, uint64_t highest) {
    if (stamps->highest < highest) stamps->highest = highest;
}

TEST(answers_hold_when_the_stamps_wrap_around) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(4);
    for (int i = 0; i < 2000; i++) {
        random_grid(&grid, 12);
        uint32_t near_the_top = UINT32_MAX - (uint32_t)below(i % 2 ? 40 : NM_MAX_CELLS + 40);
        struct search *search = &solver->search;
        raise_to(&search->plain.stamps, near_the_top);
        raise_to(&search->labels.states, near_the_top);
        raise_to(&search->from_sources.stamps, UINT64_MAX - (uint64_t)below(400));
        raise_to(&search->to_resets.stamps, UINT64_MAX - (uint64_t)below(400));
        check_solving(solver, &grid, i % 3 ? random_timers(10) : random_rules(5));
    }
    nm_solver_free(solver);
}

TEST(the_longest_timer_counts_down_along_one_long_row) {
    enum { LENGTH = 300000 };
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE | NM_WANT_REASON);
    nm_rules *rules = rules_of((struct timers){INT32_MAX, ORACLE_FULL, true});
    nm_maze *maze;
    assert_int_equal(nm_maze_new(LENGTH + 1, 1, NULL, &maze), NM_OK);
    nm_maze_set(maze, (nm_point){0, 0}, NM_START);
    nm_maze_set(maze, (nm_point){LENGTH, 0}, NM_EXIT);
    int64_t minutes;
    size_t count;
    const nm_step *cells;
    assert_int_equal(nm_solve(solver, maze, rules, &minutes), NM_OK);
    assert_int_equal(minutes, LENGTH);
    assert_int_equal(nm_solver_route(solver, &count)[LENGTH].timer, INT32_MAX - LENGTH);
    assert_int_equal(nm_reach(solver, maze, rules, (nm_point){0, 0}, INT64_MAX, &cells, &count),
                     NM_OK);
    assert_int_equal(cells[count - 1].timer, INT32_MAX - LENGTH);
    assert_int_equal(nm_solve(solver, maze, NULL, &minutes), NM_OK);
    assert_int_equal(nm_solver_least_timer(solver), LENGTH + 1);
    nm_maze_free(maze);
    nm_rules_free(rules);
    nm_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_of_up_to_eight_cells),
        cmocka_unit_test(random_mazes_either_side_of_eight_by_eight),
        cmocka_unit_test(turning_keeps_the_answer_and_help_never_hurts),
        cmocka_unit_test(reach_lists_each_cell_at_its_earliest_minute),
        cmocka_unit_test(answers_hold_when_the_stamps_wrap_around),
        cmocka_unit_test(the_longest_timer_counts_down_along_one_long_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
