#include "unit.h"

#include "index/index.h"

static struct grid grid;

static nm_index *index_of(const nm_maze *maze, struct timers timers, size_t cap) {
    nm_rules *rules = rules_of(timers);
    nm_index *index;
    assert_int_equal(nm_index_new(maze, rules, cap, &index), NM_OK);
    assert_true(nm_index_bytes(index) <= cap);
    nm_rules_free(rules);
    return index;
}

/* One query in three has a start timer of its own. */
static void check_queries(nm_solver *solver, const nm_index *index, struct timers timers,
                          int count) {
    for (int cells = grid.width * grid.height; count > 0; count--) {
        struct timers own = timers;
        if (count % 3 == 0) own.at_start = below(timers.full == ORACLE_NONE ? 20 : timers.full + 1);
        grid.start = below(cells);
        check_query(solver, index, &grid, own, below(cells));
    }
}

TEST(agrees_with_the_oracle_on_seeded_maps) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(8);
    for (int i = 0; i < 1200; i++) {
        random_grid(&grid, 4 + i % 30);
        struct timers timers = random_timers(i % 4 ? 8 : 30);
        nm_maze *maze = maze_of(&grid);
        nm_index *index = index_of(maze, timers, NM_NO_MEMORY_CAP);
        struct index_scratch *scratch = nm_index_scratch_new();
        if (i % 2 && index->edges && !index->near.entries) nm_add_near_table(index, scratch);
        nm_index_scratch_free(scratch);
        check_queries(solver, index, timers, 12);
        nm_index_free(index);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

/* With no index, a trip is first searched under a deadline. These end on both sides of it. */
TEST(winding_trips_without_an_index) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(21);
    for (int i = 0; i < 150; i++) {
        scatter_grid(&grid, 30, 30, 300, 200);
        struct timers timers = {5 + i % 4, ORACLE_FULL, false};
        nm_maze *maze = maze_of(&grid);
        nm_index *index = index_of(maze, timers, 0);
        check_queries(solver, index, timers, 20);
        nm_index_free(index);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

TEST(each_cap_drops_a_part_and_keeps_the_answers) {
    const struct timers timers = {70, ORACLE_FULL, false};
    nm_solver *solver = solver_wanting(0);
    seed_samples(9);
    scatter_grid(&grid, 160, 160, 50, 0);
    for (int i = 0; i < 9; i++) grid.cells[below(160 * 160)] = 4;
    nm_maze *maze = maze_of(&grid);
    size_t cap = NM_NO_MEMORY_CAP;
    for (int parts = 3; parts >= 0; parts--) {
        nm_index *index = index_of(maze, timers, cap);
        assert_int_equal(!!index->edges + !!index->landmarks + !!index->near.entries, parts);
        check_queries(solver, index, timers, 3);
        cap = nm_index_bytes(index) - 1;
        nm_index_free(index);
    }
    nm_maze_free(maze);
    nm_solver_free(solver);
}

TEST(other_rules_and_a_changed_maze_are_still_exact) {
    nm_solver *solver = solver_wanting(0);
    seed_samples(10);
    for (int i = 0; i < 100; i++) {
        random_grid(&grid, 16);
        struct timers timers = random_timers(8);
        nm_maze *maze = maze_of(&grid);
        nm_index *index = index_of(maze, timers, NM_NO_MEMORY_CAP);
        check_queries(solver, index, random_timers(8), 6);
        for (int change = 0; change < 10; change++) {
            int cell = below(grid.width * grid.height);
            nm_maze_set(maze, point_of(&grid, cell), grid.cells[cell] = (unsigned char)below(2));
        }
        check_queries(solver, index, timers, 6);
        nm_index_free(index);
        nm_maze_free(maze);
    }
    nm_solver_free(solver);
}

TEST(resets_that_all_see_each_other_get_no_graph) {
    const struct timers timers = {300, ORACLE_FULL, false};
    nm_solver *solver = solver_wanting(0);
    grid = (struct grid){.width = 1000, .height = 2};
    for (int x = 0; x < grid.width; x++) {
        grid.cells[x] = 1;
        grid.cells[grid.width + x] = x % 2 ? 4 : 0;
    }
    nm_maze *maze = maze_of(&grid);
    nm_index *index = index_of(maze, timers, NM_NO_MEMORY_CAP);
    assert_int_equal(nm_index_bytes(index), 0);
    check_queries(solver, index, timers, 6);
    nm_index_free(index);
    nm_maze_free(maze);
    nm_solver_free(solver);
}

/* One corridor that winds through the whole map, far longer than a landmark's 16 bits. */
TEST(distances_beyond_the_landmarks_cap_are_exact) {
    enum { SIDE = 401 };
    nm_solver *solver = solver_wanting(0);
    nm_maze *maze;
    assert_int_equal(nm_maze_new(SIDE, SIDE, NULL, &maze), NM_OK);
    seed_samples(11);
    for (nm_point at = {0, 0}; at.y < SIDE; at.y++)
        for (at.x = 0; at.x < SIDE; at.x++) {
            bool is_wall = at.y % 2 && at.x != (at.y % 4 == 1 ? SIDE - 1 : 0);
            nm_maze_set(maze, at, is_wall ? NM_WALL : below(10) ? NM_FLOOR : NM_RESET);
        }
    nm_rules *rules = rules_of((struct timers){400, ORACLE_FULL, false});
    nm_index *index;
    assert_int_equal(nm_index_new(maze, rules, NM_NO_MEMORY_CAP, &index), NM_OK);
    int64_t longest = 0;
    for (int i = 0; i < 100; i++) {
        nm_point start = {i * 4, 2 * below(SIDE / 2)}, goal = {400 - i, 2 * below(SIDE / 2)};
        int64_t plain, indexed;
        assert_int_equal(nm_solve_between(solver, maze, rules, start, goal, &plain), NM_OK);
        assert_int_equal(nm_query(solver, index, NULL, start, goal, &indexed), NM_OK);
        assert_int_equal(indexed, plain);
        if (plain > longest) longest = plain;
    }
    assert_true(longest > INT16_MAX);
    nm_index_free(index);
    nm_rules_free(rules);
    nm_maze_free(maze);
    nm_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_oracle_on_seeded_maps),
        cmocka_unit_test(winding_trips_without_an_index),
        cmocka_unit_test(each_cap_drops_a_part_and_keeps_the_answers),
        cmocka_unit_test(other_rules_and_a_changed_maze_are_still_exact),
        cmocka_unit_test(resets_that_all_see_each_other_get_no_graph),
        cmocka_unit_test(distances_beyond_the_landmarks_cap_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
