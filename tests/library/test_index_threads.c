/* Real threads build an index and share it between edits, for ThreadSanitizer to watch. */
#include "indexes.h"
#include "threads/threads.h"
#include "unit.h"

enum { SIDE = 72, TRIPS = 24, THREADS = 3 };

static struct grid grid;

struct batch {
    const nm_index *index;
    nm_solver **solvers;
    const nm_point *ends;
    int64_t minutes[TRIPS];
    uint64_t routes[TRIPS]; /* a hash of each */
};

static void answer_trip(void *job, size_t trip, int thread) {
    struct batch *batch = job;
    nm_solver *solver = batch->solvers[thread];
    REQUIRE(nm_query(solver, batch->index, NULL, batch->ends[trip], batch->ends[trip + 1],
                     &batch->minutes[trip]) == NM_OK);
    size_t count;
    const nm_step *steps = nm_solver_route(solver, &count);
    for (size_t i = 0; i < count; i++)
        batch->routes[trip] =
            batch->routes[trip] * 1000003 + (uint64_t)(steps[i].at.y * SIDE + steps[i].at.x);
}

static void compare_turn(nm_index *const indexes[2], nm_solver **solvers, const nm_threads *threads,
                         struct timers timers) {
    nm_point ends[TRIPS + 1];
    for (int i = 0; i <= TRIPS; i++) ends[i] = (nm_point){below(SIDE), below(SIDE)};
    for (int i = 0; i < THREADS; i++) avoid_as_in(solvers[i], &grid);
    struct batch alone = {indexes[0], solvers, ends}, shared = {indexes[1], solvers, ends};
    for (size_t trip = 0; trip < TRIPS; trip++) answer_trip(&alone, trip, 0);
    threads->run(threads->context, answer_trip, &shared, TRIPS);
    assert_int_equal(nm_index_bytes(indexes[0]), nm_index_bytes(indexes[1]));
    assert_memory_equal(alone.minutes, shared.minutes, sizeof alone.minutes);
    assert_memory_equal(alone.routes, shared.routes, sizeof alone.routes);
    grid.start = ends[0].y * SIDE + ends[0].x;
    assert_int_equal(shared.minutes[0],
                     oracle_minutes(&grid, timers, ends[1].y * SIDE + ends[1].x));
}

static void play(struct timers timers, int resets, bool rough, size_t cap) {
    const nm_threads threads = system_threads(THREADS);
    scatter_grid(&grid, SIDE, SIDE, 100, resets);
    for (int i = 0; rough && i < SIDE * SIDE; i++) grid.terrain[i] = (unsigned char)(1 + below(3));
    nm_maze *maze = maze_of(&grid);
    nm_rules *rules = rules_of(timers);
    nm_index *indexes[2];
    nm_solver *solvers[THREADS];
    for (int i = 0; i < THREADS; i++) solvers[i] = solver_wanting(NM_WANT_ROUTE);
    assert_int_equal(nm_index_new(maze, rules, cap, &indexes[0]), NM_OK);
    assert_int_equal(nm_index_new_parallel(maze, rules, cap, &threads, &indexes[1]), NM_OK);
    assert_true(nm_index_bytes(indexes[1]) > 0);
    for (int turn = 0; turn < 3; turn++) {
        compare_turn(indexes, solvers, &threads, timers);
        for (int i = 0; i < 5; i++) edit_cell(&grid, maze, below(SIDE * SIDE), true);
        for (int i = 0; i < 20; i++) grid.avoided[below(SIDE * SIDE)] = true;
        for (int i = 0; i < 2; i++) assert_int_equal(nm_index_update(indexes[i]), NM_OK);
    }
    for (int i = 0; i < THREADS; i++) nm_solver_free(solvers[i]);
    for (int i = 0; i < 2; i++) nm_index_free(indexes[i]);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

TEST(routes_do_not_depend_on_the_threads) {
    seed_samples(130);
    for (int rough = 0; rough < 2; rough++) {
        play((struct timers){8, ORACLE_FULL, false}, 200, rough, NM_NO_MEMORY_CAP);
        play((struct timers){50, ORACLE_FULL, false, 2, 3}, 12, rough, NM_NO_MEMORY_CAP);
        play((struct timers){50, ORACLE_FULL, false, 2, 3}, 12, rough, 150000);
        play((struct timers){ORACLE_NONE, ORACLE_FULL, false, 985, 1393}, 0, rough,
             NM_NO_MEMORY_CAP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(routes_do_not_depend_on_the_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
