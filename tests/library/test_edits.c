/* Seeded runs of edits, updates, avoided cells and queries. */
#include "indexes.h"
#include "unit.h"

static struct grid grid;

static void edit_grid(nm_maze *maze, bool with_terrain) {
    int cells = grid.width * grid.height, cell = below(cells);
    int edits = below(4) ? 1 : below(10) ? 2 + below(8) : below(cells);
    /* Edits in a row make and break walls that part the map. */
    for (int step = below(2) ? 1 : below(2) ? grid.width : below(cells); edits > 0; edits--)
        edit_cell(&grid, maze, cell = (cell + step) % cells, with_terrain);
    if (below(3) == 0) memset(grid.avoided, 0, (size_t)cells);
    for (int i = below(3) ? 0 : below(12); i > 0; i--) grid.avoided[below(cells)] = true;
}

/* Returns how many updates were made in place. */
static int play(enum layout layout, int number, bool capped, struct tally *tally) {
    struct timers timers = random_world(&grid, number);
    if (number % 2) memset(grid.terrain, 0, sizeof grid.terrain);
    nm_solver *solver = solver_wanting(0);
    nm_maze *maze = maze_of(&grid);
    nm_index *index = index_with(layout, maze, timers, NM_NO_MEMORY_CAP);
    if (capped) {
        size_t cap = nm_index_bytes(index) * (size_t)(50 + below(80)) / 100;
        nm_index_free(index);
        index = index_with(layout, maze, timers, cap);
    }
    int in_place = 0;
    for (int turn = 0; turn < 10; turn++) {
        size_t edits = index->edits;
        edit_grid(maze, turn >= number % 12);
        if (below(8)) assert_int_equal(nm_index_update(index), NM_OK);
        in_place += index->edits > edits;
        check_trips(solver, index, &grid, timers, 1, tally);
    }
    nm_index_free(index);
    nm_maze_free(maze);
    nm_solver_free(solver);
    return in_place;
}

TEST(each_design_follows_edits) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        struct tally tally = {0};
        int in_place = 0;
        seed_samples(100 + (uint64_t)layout);
        for (int i = 0; i < rounds(36); i++)
            in_place += play((enum layout)layout, i, false, &tally);
        assert_true(in_place > 150);
        assert_true(tally.answered > tally.asked * 2 / 3);
        assert_true(tally.escapes > tally.asked / 6);
    }
}

TEST(under_a_memory_cap) {
    struct tally tally = {0};
    seed_samples(110);
    for (int i = 0; i < rounds(80); i++) play((enum layout)(i % LAYOUTS), i, true, &tally);
    assert_true(tally.answered > tally.asked / 3 && tally.answered < tally.asked);
}

/* A door that opens and shuts for ever must not make the index grow. */
TEST(toggling_cells_takes_no_more_memory) {
    const struct timers timers = {24, ORACLE_FULL, false};
    seed_samples(111);
    scatter_grid(&grid, 120, 120, 100, 8);
    nm_maze *maze = maze_of(&grid);
    nm_index *index = index_with(AS_BUILT, maze, timers, NM_NO_MEMORY_CAP);
    assert_non_null(network_table(&index->resets, FORWARD));
    size_t settled = 0;
    for (int turn = 0; turn < 1200; turn++) {
        nm_maze_set(maze, (nm_point){60, 60}, turn % 2 ? NM_WALL : NM_FLOOR);
        nm_maze_set(maze, (nm_point){30, 70}, turn % 2 ? NM_RESET : NM_FLOOR);
        assert_int_equal(nm_index_update(index), NM_OK);
        if (turn == 3) settled = nm_index_bytes(index);
        if (turn > 3) assert_true(nm_index_bytes(index) < settled + settled / 20);
    }
    nm_index_free(index);
    nm_maze_free(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_design_follows_edits),
        cmocka_unit_test(under_a_memory_cap),
        cmocka_unit_test(toggling_cells_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
