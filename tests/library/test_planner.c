#include "unit.h"

enum { SIDE = 40, REQUESTS = 700, THREADS = 3 };
static struct grid grid;
static nm_request requests[REQUESTS];
static const struct timers timers = {9, ORACLE_FULL, false};

/* Stands in for threads: it runs the tasks backwards, under each thread's number in turn. */
static void run_backwards(void *calls, nm_task_fn *task, void *job, size_t tasks) {
    ++*(int *)calls;
    while (tasks-- > 0) task(job, tasks, (int)(tasks % THREADS));
}

static void note_route(void *digests, size_t number, int thread, const nm_solver *solver,
                       int64_t minutes) {
    size_t count;
    const nm_step *route = nm_solver_route(solver, &count);
    assert_in_range(thread, 0, THREADS - 1);
    assert_int_equal(count, minutes + 1);
    uint64_t *digest = (uint64_t *)digests + number;
    for (size_t i = 0; i < count; i++)
        *digest = *digest * 1000003 + (uint64_t)(route[i].at.y * SIDE + route[i].at.x);
}

static nm_maze *make_map_and_requests(void) {
    scatter_grid(&grid, SIDE, SIDE, 150, 100);
    for (size_t i = 0; i < REQUESTS; i++) {
        requests[i].start = point_of(&grid, below(SIDE * SIDE));
        requests[i].goal = point_of(&grid, below(SIDE * SIDE));
        requests[i].start_timer = i % 3 ? NM_TIMER_OF_RULES : below(timers.full);
    }
    return maze_of(&grid);
}

static nm_planner *planner_of(const nm_maze *maze, const nm_threads *threads) {
    nm_rules *rules = rules_of(timers);
    nm_planner *planner;
    assert_int_equal(nm_planner_new(maze, rules, NM_NO_MEMORY_CAP, threads, &planner), NM_OK);
    nm_rules_free(rules);
    return planner;
}

static int expected_for(nm_request request) {
    struct timers own = timers;
    if (request.start_timer >= 0) own.at_start = (int)request.start_timer;
    grid.start = request.start.y * SIDE + request.start.x;
    return oracle_minutes(&grid, own, request.goal.y * SIDE + request.goal.x);
}

TEST(routes_depend_on_neither_threads_nor_batches) {
    static uint64_t digests[2][REQUESTS];
    static int64_t minutes[2][REQUESTS];
    int calls = 0;
    seed_samples(61);
    nm_maze *maze = make_map_and_requests();
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE);
    for (int i = 0; i < 20; i++) grid.avoided[below(SIDE * SIDE)] = true;
    avoid_as_in(solver, &grid);
    for (int cut = 0; cut < 2; cut++) {
        nm_planner *planner =
            planner_of(maze, cut ? NULL : &(nm_threads){THREADS, run_backwards, &calls});
        for (size_t done = 0, size = cut ? 7 : REQUESTS; done < REQUESTS; done += size)
            assert_int_equal(nm_plan_batch(solver, planner, requests + done, size,
                                           minutes[cut] + done, note_route, digests[cut] + done),
                             NM_OK);
        assert_true(nm_planner_bytes(planner) > 0);
        nm_planner_free(planner);
    }
    assert_true(calls > 0);
    assert_memory_equal(minutes[0], minutes[1], sizeof minutes[0]);
    assert_memory_equal(digests[0], digests[1], sizeof digests[0]);
    for (size_t i = 0; i < REQUESTS; i += 5)
        assert_int_equal(minutes[0][i], expected_for(requests[i]));
    nm_solver_free(solver);
    nm_maze_free(maze);
}

TEST(an_index_comes_when_it_pays_and_follows_edits) {
    seed_samples(62);
    nm_maze *maze = make_map_and_requests();
    nm_solver *solver = solver_wanting(0);
    nm_planner *planner = planner_of(maze, NULL);
    for (size_t i = 0; i < REQUESTS; i++) {
        int64_t minutes;
        if (i == 2) assert_int_equal(nm_planner_bytes(planner), 0);
        int cell = below(SIDE * SIDE);
        if (i % 9 == 0)
            nm_maze_set(maze, point_of(&grid, cell), grid.cells[cell] = (unsigned char)below(2));
        assert_int_equal(nm_plan(solver, planner, requests[i].start, requests[i].start_timer,
                                 &requests[i].goal, 1, &minutes),
                         NM_OK);
        if (i % 3 == 0) assert_int_equal(minutes, expected_for(requests[i]));
    }
    assert_true(nm_planner_bytes(planner) > 0);
    nm_planner_free(planner);
    nm_solver_free(solver);
    nm_maze_free(maze);
}

/* Aisles off a corridor, each with a reset a little deeper than the last. */
TEST(a_query_that_resets_make_slow_gets_an_index_at_once) {
    enum { COMB = 1201 };
    nm_maze *maze;
    assert_int_equal(nm_maze_new(COMB, COMB, NULL, &maze), NM_OK);
    for (nm_point at = {0, 1}; at.y < COMB; at.y++)
        for (at.x = 0; at.x < COMB; at.x++)
            nm_maze_set(maze, at, at.x % 2 ? NM_WALL : at.y == 1 + at.x / 4 ? NM_RESET : NM_FLOOR);
    nm_rules *rules = rules_of((struct timers){5000, ORACLE_FULL, false});
    nm_solver *solver = solver_wanting(0);
    const nm_request both[] = {{{0, COMB - 1}, {COMB - 1, COMB - 1}, NM_TIMER_OF_RULES},
                               {{0, 0}, {2, 0}, NM_TIMER_OF_RULES}};
    for (int is_batch = 0; is_batch < 2; is_batch++) {
        nm_planner *planner;
        int64_t minutes[2] = {0, 2};
        assert_int_equal(nm_planner_new(maze, rules, NM_NO_MEMORY_CAP, NULL, &planner), NM_OK);
        assert_int_equal(is_batch ? nm_plan_batch(solver, planner, both, 2, minutes, NULL, NULL)
                                  : nm_plan(solver, planner, both->start, NM_TIMER_FULL,
                                            &both->goal, 1, minutes),
                         NM_OK);
        assert_int_equal(minutes[0], 3 * (COMB - 1));
        assert_int_equal(minutes[1], 2);
        assert_true(nm_planner_bytes(planner) > 0);
        nm_planner_free(planner);
    }
    nm_solver_free(solver);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

/* One cost makes the ground rough, so that the index of corners must be built again. */
TEST(a_long_update_waits_until_it_pays) {
    enum { WIDE = 160, SHORT_TRIPS = 100 };
    seed_samples(64);
    scatter_grid(&grid, WIDE, WIDE, 40, 0);
    nm_maze *maze = maze_of(&grid);
    nm_rules *rules = rules_of((struct timers){ORACLE_NONE, ORACLE_FULL, false, 2, 3});
    nm_solver *solver = solver_wanting(0);
    nm_planner *planner;
    assert_int_equal(nm_planner_new(maze, rules, NM_NO_MEMORY_CAP, NULL, &planner), NM_OK);
    for (int rough = 0; rough < 2; rough++) {
        /* Either index is far larger than what came before it. */
        const size_t before = nm_planner_bytes(planner);
        int trips = 0;
        for (; nm_planner_bytes(planner) <= 2 * before; trips++) {
            const int side = trips < SHORT_TRIPS ? 3 : WIDE;
            const nm_point start = {below(side), below(side)}, goal = {below(side), below(side)};
            int64_t planned, plain;
            assert_int_equal(nm_plan(solver, planner, start, NM_TIMER_OF_RULES, &goal, 1, &planned),
                             NM_OK);
            assert_int_equal(nm_solve_between(solver, maze, rules, start, goal, &plain), NM_OK);
            assert_int_equal(planned, plain);
            assert_true(trips < 5000);
        }
        assert_true(trips > SHORT_TRIPS);
        assert_int_equal(nm_maze_set_terrain(maze, point_of(&grid, grid.start), 3), NM_OK);
    }
    nm_planner_free(planner);
    nm_solver_free(solver);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

TEST(a_bad_request_fails_its_batch_and_no_later_one) {
    static int64_t minutes[REQUESTS];
    seed_samples(63);
    nm_maze *maze = make_map_and_requests();
    nm_solver *solver = solver_wanting(0);
    nm_planner *planner;
    assert_int_equal(nm_planner_new(maze, NULL, 0, &(nm_threads){0}, &planner), NM_ERROR_ARGUMENT);
    planner = planner_of(maze, NULL);
    requests[3].goal.x = SIDE;
    requests[11].start_timer = timers.full + 1;
    assert_int_equal(nm_plan_batch(solver, planner, requests, 10, minutes, NULL, NULL),
                     NM_ERROR_ARGUMENT);
    assert_int_equal(nm_plan_batch(solver, planner, requests + 10, 10, minutes, NULL, NULL),
                     NM_ERROR_ARGUMENT);
    assert_int_equal(nm_plan_batch(solver, planner, requests + 20, 10, minutes, NULL, NULL), NM_OK);
    assert_int_equal(minutes[9], expected_for(requests[29]));
    nm_planner_free(planner);
    nm_solver_free(solver);
    nm_maze_free(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_depend_on_neither_threads_nor_batches),
        cmocka_unit_test(an_index_comes_when_it_pays_and_follows_edits),
        cmocka_unit_test(a_query_that_resets_make_slow_gets_an_index_at_once),
        cmocka_unit_test(a_long_update_waits_until_it_pays),
        cmocka_unit_test(a_bad_request_fails_its_batch_and_no_later_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
