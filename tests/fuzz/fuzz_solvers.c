/* Every search against the oracle. After a header, each byte is a cell. */
#include "samples.h"

#include <string.h>

enum { WIDTH, TIMER, START_TIMER, FLAGS, START, HEADER };

static void check_index(nm_solver *solver, struct grid *grid, struct timers timers, uint8_t flags) {
    nm_maze *maze = maze_of(grid);
    nm_rules *rules = rules_of(timers);
    nm_index *index;
    REQUIRE(nm_index_new(maze, rules, flags & 2 ? (size_t)below(4000) : NM_NO_MEMORY_CAP, &index) ==
            NM_OK);
    for (int query = 0; query < 3; query++) {
        check_query(solver, index, grid, timers, below(grid->width * grid->height));
        grid->start = below(grid->width * grid->height);
        if (timers.full == ORACLE_NONE) timers.at_start = below(9);
    }
    nm_index_free(index);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

static void check_batch(nm_solver *solver, const struct grid *grid, struct timers timers) {
    char text[200];
    nm_reader *reader;
    nm_rules *rules = rules_of(timers);
    int64_t minutes;
    size_t count;
    REQUIRE(nm_reader_from_memory(text, (size_t)(write_grid(text, grid, "\n") - text), &reader) ==
            NM_OK);
    REQUIRE(nm_solve_batch(solver, reader, rules, &minutes, 1, &count) == NM_OK);
    REQUIRE(minutes == oracle_minutes(grid, timers, -1));
    nm_reader_free(reader);
    nm_rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const unsigned char kinds[16] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 4, 4, 3};
    static struct grid grid;
    if (size <= HEADER || size > 500) return 0;
    grid.width = 1 + data[WIDTH] % 24;
    grid.height = (int)(size - HEADER) / grid.width;
    if (grid.height == 0) return 0;
    for (int i = 0; i < grid.width * grid.height; i++) grid.cells[i] = kinds[data[HEADER + i] % 16];
    grid.start = data[START] % (grid.width * grid.height);
    grid.cells[grid.start] = 1;
    struct timers timers = {1 + data[TIMER] % (data[FLAGS] & 8 ? 70 : 12), ORACLE_FULL,
                            data[FLAGS] & 1};
    if (data[FLAGS] & 16) timers.at_start = data[START_TIMER] % (timers.full + 1);
    if (data[TIMER] > 230) timers.full = ORACLE_NONE;
    seed_samples(data[START] * 256U + data[START_TIMER]);

    nm_solver *solver = solver_wanting(0);
    if (data[FLAGS] & 32) nm_solver_set_backend(solver, "portable");
    memset(grid.terrain, 0, sizeof grid.terrain);
    memset(grid.avoided, 0, sizeof grid.avoided);
    if (data[FLAGS] & 4 && size < 150) timers = random_rules(8);
    if (grid.width <= 8 && grid.height <= 8) check_batch(solver, &grid, timers);
    if (data[FLAGS] & 64 && size < 150) roughen_grid(&grid);
    check_solving(solver, &grid, timers);
    check_index(solver, &grid, timers, data[FLAGS]);
    nm_solver_free(solver);
    return 0;
}
