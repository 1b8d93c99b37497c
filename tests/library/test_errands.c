/* Stops and waits, under every mix of rules, against the oracle. */
#include "unit.h"

#include "plan/hops.h"

static struct grid grid;
static int endings[ORACLE_MOST_CELLS];

struct sample {
    struct timers timers;
    nm_point stops[8], goals[3];
    nm_errand errand;
    nm_maze *maze;
    nm_rules *rules;
};

static int cell_at(nm_point at) { return at.y * grid.width + at.x; }

static int some_cell(void) {
    int cell = below(grid.width * grid.height);
    for (int tries = below(30); tries > 0 && !grid.cells[cell]; tries--)
        cell = below(grid.width * grid.height);
    return cell;
}

static void add_wait(struct timers *timers) {
    timers->must_wait = below(3);
    timers->wait = below(5) ? below(6 * timers->straight) : 3000000 * below(2);
}

static void make_errand(struct sample *sample, int most_stops) {
    grid.stop_count = below(most_stops + 1);
    grid.any_order = below(2);
    for (int i = 0; i < grid.stop_count; i++)
        sample->stops[i] = point_of(&grid, grid.stops[i] = some_cell());
    for (int i = 0; i < 3; i++)
        sample->goals[i] = point_of(&grid, below(3) ? some_cell() : grid.start);
    const size_t goal_counts[] = {0, 1, 1, 3, NM_OWN_GOALS};
    sample->errand =
        (nm_errand){point_of(&grid, grid.start),
                    sample->stops,
                    (size_t)grid.stop_count,
                    grid.any_order,
                    sample->goals,
                    goal_counts[below(4) + !grid.stop_count + below(2) * !!grid.stop_count]};
    sample->maze = maze_of(&grid);
    sample->rules = rules_of(sample->timers);
}

static void free_sample(struct sample *sample) {
    nm_rules_free(sample->rules);
    nm_maze_free(sample->maze);
}

static bool is_goal(const struct sample *sample, int cell) {
    const nm_errand *errand = &sample->errand;
    const bool is_own = errand->goal_count == NM_OWN_GOALS;
    if (is_own && (sample->timers.exit_at_resets || nm_maze_list(sample->maze, NM_EXIT, NULL, 0)))
        return oracle_is_exit(&grid, sample->timers, cell);
    bool is_listed = false;
    for (size_t i = 0; !is_own && i < errand->goal_count; i++)
        is_listed |= cell_at(errand->goals[i]) == cell;
    for (int i = 0; (is_own || !errand->goal_count) && i < grid.stop_count; i++)
        is_listed |= grid.stops[i] == cell && (grid.any_order || i + 1 == grid.stop_count);
    return is_listed;
}

static int expected_minutes(const struct sample *sample, struct timers timers) {
    int best = -1;
    oracle_endings(&grid, timers, endings);
    for (int cell = 0; cell < grid.width * grid.height; cell++)
        if (endings[cell] >= 0 && (best < 0 || endings[cell] < best) && is_goal(sample, cell))
            best = endings[cell];
    return best;
}

/* Drives from waypoint to waypoint, refilling only where they say so, but for the one `skipped`.
 * False if the timer runs out or the end breaks the rule for arriving. */
static bool replay(const struct sample *sample, const nm_waypoint *points, size_t count,
                   size_t skipped, int64_t total) {
    struct timers timers = sample->timers;
    const bool starts_full =
        timers.at_start == ORACLE_FULL || (grid.cells[grid.start] >= 4 && !timers.must_wait);
    int64_t left = starts_full ? timers.full : timers.at_start, minute = 0;
    nm_point at = sample->errand.start, heading = {0, 0};
    for (size_t i = 0; i < count; heading = points[i++].heading) {
        while (cell_at(at) != cell_at(points[i].at)) {
            at = (nm_point){at.x + heading.x, at.y + heading.y};
            REQUIRE(i > 0 && nm_maze_has(sample->maze, at, NM_FLOOR));
            const int time = (heading.x && heading.y ? timers.diagonal : timers.straight) *
                             oracle_cost(&grid, timers, cell_at(at));
            minute += time;
            if (left != ORACLE_NONE && left - time < timers.reserve + !timers.allow_zero)
                return false;
            if (left != ORACLE_NONE) left -= time;
        }
        REQUIRE(skipped < count || (points[i].minute == minute && points[i].timer == left));
        if (!points[i].charge || i == skipped) continue;
        REQUIRE(grid.cells[cell_at(at)] >= 4);
        left = timers.full;
        minute += timers.must_wait * timers.wait;
    }
    REQUIRE(skipped < count || minute == total);
    if (timers.arrive_with != ORACLE_SAFE) return left == ORACLE_NONE || left >= timers.arrive_with;
    static struct grid onward;
    onward = grid;
    onward.stop_count = 0;
    onward.avoided[grid.start] = false;
    onward.start = cell_at(at);
    timers.at_start = (int)left;
    return oracle_minutes(&onward, timers, onward.start) == 0;
}

static void check_waypoints(const nm_solver *solver, const struct sample *sample, int64_t minutes) {
    size_t count, steps, visited = 0;
    unsigned seen = 0;
    const nm_waypoint *points = nm_solver_waypoints(solver, &count);
    const nm_step *route = nm_solver_route(solver, &steps);
    REQUIRE(replay(sample, points, count, count, minutes) && points[count - 1].step == steps - 1);
    for (size_t i = 0; i < count; i++) {
        const nm_waypoint point = points[i];
        REQUIRE(cell_at(route[point.step].at) == cell_at(point.at));
        REQUIRE(!point.charge || !replay(sample, points, count, i, minutes));
        REQUIRE(i == 0 || i + 1 == count || point.charge || point.stop != NM_NO_STOP ||
                memcmp(&point.heading, &points[i - 1].heading, sizeof point.heading) != 0);
        if (point.stop == NM_NO_STOP) continue;
        REQUIRE(grid.stops[point.stop] == cell_at(point.at) &&
                (grid.any_order || point.stop == (int)visited));
        seen |= 1U << point.stop;
        visited++;
    }
    REQUIRE((int)visited == grid.stop_count && seen == (1U << visited) - 1);
}

static void check_way(const nm_solver *solver, const struct sample *sample, int64_t minutes) {
    size_t count, bad;
    const nm_step *route = nm_solver_route(solver, &count);
    nm_maze *walked = maze_as_walked(&grid);
    assert_int_equal(
        nm_check_errand(walked, sample->rules, &sample->errand, route, count, minutes, &bad),
        NM_FAULT_NONE);
    nm_maze_free(walked);
    check_waypoints(solver, sample, minutes);
}

static bool escapes_with(const struct sample *sample, int64_t full, int64_t at_start) {
    struct timers timers = sample->timers;
    timers.full = (int)full;
    timers.at_start = (int)at_start;
    return expected_minutes(sample, timers) >= 0;
}

static void check_lost_stop(const nm_solver *solver, const struct sample *sample) {
    const struct timers untimed = {ORACLE_NONE,
                                   ORACLE_FULL,
                                   false,
                                   sample->timers.straight,
                                   sample->timers.diagonal,
                                   sample->timers.cut_corners,
                                   .repriced_terrain = sample->timers.repriced_terrain,
                                   sample->timers.new_cost};
    static int left[ORACLE_MOST_CELLS];
    const bool is_closed = nm_solver_reason(solver) != NM_REASON_WALLS;
    int lost = NM_NO_STOP;
    oracle_reach(&grid, untimed, endings, left);
    for (int i = grid.stop_count - 1; i >= 0; i--)
        if (is_closed ? !oracle_cost(&grid, untimed, grid.stops[i]) : endings[grid.stops[i]] < 0)
            lost = i;
    assert_int_equal(nm_solver_lost_stop(solver), lost);
}

static void check_reason(const nm_solver *solver, const struct sample *sample) {
    const struct timers timers = sample->timers;
    const nm_reason reason = nm_solver_reason(solver);
    const int64_t least = nm_solver_least_timer(solver),
                  least_start = nm_solver_least_start_timer(solver);
    const int64_t slow_for_oracle = timers.diagonal > 30 ? 12 * timers.straight : 300;
    assert_int_not_equal(reason, NM_REASON_NONE);
    assert_int_equal(reason == NM_REASON_TIMER, escapes_with(sample, ORACLE_NONE, timers.at_start));
    assert_int_equal(reason == NM_REASON_TIMER || reason == NM_REASON_START_TIMER,
                     escapes_with(sample, ORACLE_NONE, ORACLE_FULL));
    if (reason == NM_REASON_TIMER && least < slow_for_oracle)
        assert_true(escapes_with(sample, least, timers.at_start) &&
                    !escapes_with(sample, least - 1, timers.at_start));
    assert_int_equal(least_start >= 0, escapes_with(sample, timers.full, ORACLE_FULL));
    if (least_start >= 0 && least_start < slow_for_oracle)
        assert_true(escapes_with(sample, timers.full, least_start) &&
                    !escapes_with(sample, timers.full, least_start - 1));
    check_lost_stop(solver, sample);
}

static int64_t solve(nm_solver *solver, const struct sample *sample, unsigned details) {
    int64_t minutes;
    avoid_as_in(solver, &grid);
    nm_solver_want(solver, details);
    assert_int_equal(
        nm_solve_errand(solver, sample->maze, sample->rules, &sample->errand, &minutes), NM_OK);
    return minutes;
}

static bool check_errand(nm_solver *solver, const struct sample *sample) {
    const int expected = expected_minutes(sample, sample->timers);
    assert_int_equal(solve(solver, sample, 0), expected);
    assert_int_equal(solve(solver, sample, NM_WANT_WAYPOINTS | NM_WANT_REASON), expected);
    if (expected >= 0)
        check_way(solver, sample, expected);
    else
        check_reason(solver, sample);
    return expected > 0;
}

TEST(small_errands_match_the_oracle) {
    nm_solver *solver = solver_wanting(0);
    int escapes = 0;
    seed_samples(91);
    for (int i = 0; i < rounds(5000); i++) {
        scatter_grid(&grid, 1 + below(7), 2 + below(6), below(220),
                     (int[]){0, 60, 150, 400}[i % 4]);
        if (i % 3) roughen_grid(&grid);
        if (i % 7 == 0)
            grid.cells[below(2) ? grid.start : some_cell()] = (unsigned char)(4 + below(2));
        struct sample sample = {random_rules(i % 5 ? 8 : 14)};
        add_wait(&sample.timers);
        make_errand(&sample, 4);
        escapes += check_errand(solver, &sample);
        free_sample(&sample);
    }
    assert_true(escapes > 1000);
    nm_solver_free(solver);
}

static bool hops_by_labels(const struct sample *sample) {
    struct trip trip;
    struct hops hops;
    nm_begin_trip(&trip, sample->maze, sample->rules, 0);
    assert_true(nm_hops_begin(
        &hops, &(struct places){.trip = &trip, .resets.count = (size_t)sample->maze->reset_count}));
    nm_hops_free(&hops);
    return hops.by_labels;
}

TEST(errands_among_many_resets_and_on_open_ground) {
    nm_solver *solver = solver_wanting(0);
    int by_labels = 0, escapes = 0;
    seed_samples(92);
    for (int i = 0; i < rounds(120); i++) {
        const bool is_open = i % 6 == 0;
        if (is_open)
            furnish_grid(&grid, 90, 16, 5);
        else
            scatter_grid(&grid, 22, 22, below(150), i % 2 ? 700 : 60);
        if (!is_open && i % 4 > 1) roughen_grid(&grid);
        struct sample sample = {random_rules(12)};
        while (sample.timers.straight > 2) sample.timers = random_rules(12);
        if (is_open) sample.timers = (struct timers){70, 40, false, 1, below(3)};
        add_wait(&sample.timers);
        make_errand(&sample, is_open ? 1 : 3);
        const bool has_escaped = check_errand(solver, &sample);
        escapes += has_escaped;
        by_labels += has_escaped && grid.stop_count && hops_by_labels(&sample);
        free_sample(&sample);
    }
    assert_true(escapes > 40 && by_labels > 8);
    nm_solver_free(solver);
}

/* A stop on the goal changes nothing, but sends the trip through the errand's searches. */
TEST(a_hop_is_as_good_as_a_trip) {
    nm_solver *solver = solver_wanting(0);
    int escapes = 0;
    seed_samples(95);
    for (int i = 0; i < rounds(400); i++) {
        scatter_grid(&grid, 30, 30, below(250), 50);
        roughen_grid(&grid);
        struct sample sample = {{40, ORACLE_FULL, false, 2, 3, .arrive_with = 15 + below(20)}};
        add_wait(&sample.timers);
        make_errand(&sample, 0);
        sample.errand.goal_count = 1;
        const int64_t minutes = solve(solver, &sample, 0);
        sample.errand.stops = sample.goals;
        sample.errand.stop_count = 1;
        assert_int_equal(solve(solver, &sample, 0), minutes);
        escapes += minutes > 0;
        free_sample(&sample);
    }
    assert_true(escapes > 100);
    nm_solver_free(solver);
}

TEST(on_open_ground_a_walker_may_wait_where_it_starts) {
    seed_samples(96);
    scatter_grid(&grid, 90, 16, 0, 0);
    grid.cells[grid.start = 0] = 4;
    struct sample sample = {{100, 5, false, 1, 1, .must_wait = true, .wait = 7}};
    nm_solver *solver = solver_wanting(0);
    make_errand(&sample, 0);
    sample.goals[0] = (nm_point){89, 0};
    sample.errand.goal_count = 1;
    assert_int_equal(solve(solver, &sample, NM_WANT_WAYPOINTS), 7 + 89);
    check_way(solver, &sample, 7 + 89);
    free_sample(&sample);
    nm_solver_free(solver);
}

TEST(a_reach_and_an_index_heed_the_wait) {
    static int left[ORACLE_MOST_CELLS];
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE);
    seed_samples(93);
    for (int i = 0; i < rounds(400); i++) {
        scatter_grid(&grid, 9, 9, below(200), 150);
        struct sample sample = {random_rules(6)};
        sample.timers.arrive_with = 0;
        nm_rules *free_refills = rules_of(sample.timers);
        add_wait(&sample.timers);
        make_errand(&sample, 0);
        oracle_reach(&grid, sample.timers, endings, left);
        nm_index *index;
        const nm_step *steps;
        size_t count, bad;
        int64_t minutes;
        sample.errand.goal_count = 1;
        assert_int_equal(nm_index_new(sample.maze, free_refills, NM_NO_MEMORY_CAP, &index), NM_OK);
        assert_int_equal(
            nm_query(solver, index, sample.rules, sample.errand.start, sample.goals[0], &minutes),
            NM_OK);
        assert_int_equal(minutes, endings[cell_at(sample.goals[0])]);
        assert_int_equal(nm_reach(solver, sample.maze, sample.rules, sample.errand.start, INT64_MAX,
                                  &steps, &count),
                         NM_OK);
        while (count-- > 0)
            assert_int_equal(steps[count].minute, endings[cell_at(steps[count].at)]);
        assert_int_equal(nm_reach_route(solver, sample.goals[0], &steps, &count), NM_OK);
        assert_int_equal(
            nm_check_errand(sample.maze, sample.rules, &sample.errand, steps, count, minutes, &bad),
            minutes < 0 ? NM_FAULT_START : NM_FAULT_NONE);
        nm_index_free(index);
        nm_rules_free(free_refills);
        free_sample(&sample);
    }
    nm_solver_free(solver);
}

TEST(the_checker_finds_each_fault) {
    nm_maze *maze;
    nm_rules *rules =
        rules_of((struct timers){3, ORACLE_FULL, true, .must_wait = true, .wait = 10});
    assert_int_equal(nm_maze_new(5, 1, (uint8_t[]){1, 1, 4, 1, 1}, &maze), NM_OK);
    const nm_point stops[] = {{3, 0}, {1, 0}}, end = {4, 0};
    nm_step route[] = {
        {{0, 0}, 0, 3}, {{1, 0}, 1, 2}, {{2, 0}, 2, 3}, {{3, 0}, 13, 2}, {{4, 0}, 14, 1}};
    nm_errand errand = {{0, 0}, stops, 2, true, &end, 1};
    size_t bad;
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 5, 14, &bad), NM_FAULT_NONE);
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 5, 4, &bad), NM_FAULT_TIME);
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 4, 13, &bad), NM_FAULT_END);
    errand.any_order = false;
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 5, 14, &bad), NM_FAULT_STOP);
    route[3].minute = 3;
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 5, 14, &bad), NM_FAULT_TIME);
    assert_int_equal(bad, 3);
    route[2].timer = 1;
    route[3].timer = 0;
    assert_int_equal(nm_check_errand(maze, rules, &errand, route, 5, 14, &bad), NM_FAULT_TIMER);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

TEST(a_maze_may_mark_its_stops_and_bad_errands_are_refused) {
    nm_maze *maze;
    nm_solver *solver = solver_wanting(0);
    nm_rules *rules = rules_of((struct timers){ORACLE_NONE, ORACLE_FULL, false});
    int64_t minutes;
    assert_int_equal(nm_maze_new(NM_MAX_UNORDERED_STOPS + 2, 1, NULL, &maze), NM_OK);
    nm_maze_set(maze, (nm_point){2, 0}, NM_START);
    for (int x = 0; x < 8; x++) nm_maze_set(maze, (nm_point){x, 0}, NM_STOP);
    assert_int_equal(nm_solve(solver, maze, rules, &minutes), NM_OK);
    assert_int_equal(minutes, 2 + 7);
    for (int x = 0; x <= NM_MAX_UNORDERED_STOPS; x++) nm_maze_set(maze, (nm_point){x, 0}, NM_STOP);
    assert_int_equal(nm_solve(solver, maze, rules, &minutes), NM_ERROR_ARGUMENT);
    nm_errand errand = {{0, 0}, &(nm_point){0, 1}, 1};
    assert_int_equal(nm_solve_errand(solver, maze, rules, &errand, &minutes), NM_ERROR_ARGUMENT);
    errand.stops = &errand.start;
    nm_rules_set_reset_time(rules, NM_MAX_TIMER);
    nm_maze_set(maze, errand.start, NM_RESET);
    assert_int_equal(nm_solve_errand(solver, maze, rules, &errand, &minutes), NM_ERROR_ARGUMENT);
    nm_rules_free(rules);
    nm_solver_free(solver);
    nm_maze_free(maze);
}

TEST(a_route_over_rough_ground_has_few_turns) {
    scatter_grid(&grid, 30, 30, 0, 0);
    grid.terrain[29] = 2;
    struct sample sample = {{ORACLE_NONE, ORACLE_FULL, false, 2, 3}};
    nm_solver *solver = solver_wanting(0);
    seed_samples(94);
    for (int i = 0; i < 50; i++) {
        size_t count;
        grid.start = 30 + below(29 * 30);
        make_errand(&sample, 0);
        sample.goals[0] = point_of(&grid, 30 + below(29 * 30));
        sample.errand.goal_count = 1;
        solve(solver, &sample, NM_WANT_WAYPOINTS);
        nm_solver_waypoints(solver, &count);
        assert_in_range(count, 1, 3);
        free_sample(&sample);
    }
    nm_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_errands_match_the_oracle),
        cmocka_unit_test(errands_among_many_resets_and_on_open_ground),
        cmocka_unit_test(a_hop_is_as_good_as_a_trip),
        cmocka_unit_test(on_open_ground_a_walker_may_wait_where_it_starts),
        cmocka_unit_test(a_reach_and_an_index_heed_the_wait),
        cmocka_unit_test(the_checker_finds_each_fault),
        cmocka_unit_test(a_maze_may_mark_its_stops_and_bad_errands_are_refused),
        cmocka_unit_test(a_route_over_rough_ground_has_few_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
