/* A program written against version 1.1, which uses every call that it added.
 * It must build and pass for ever: add to this folder for a later version, and
 * change nothing in it. */
#include <nightmare.h>
#include <nightmare_import.h>

#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)

static void expect(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "broken since 1.1: %s\n", what);
    exit(1);
}

/* S ~ . E
 * . . R .   where ~ is terrain 3 */
static const nm_point home = {0, 0}, swamp = {1, 0}, door = {3, 0}, depot = {2, 1};

static nm_maze *make_maze(void) {
    nm_maze *first, *maze;
    EXPECT(nm_maze_new(4, 2, (const uint8_t[]){2, 1, 1, 3, 1, 1, 4, 1}, &first) == NM_OK);
    EXPECT(nm_maze_set_all_terrain(first, (const uint8_t[]){1, 9, 1, 1, 1, 1, 1, 1}) == NM_OK);
    EXPECT(nm_maze_set_terrain(first, swamp, 3) == NM_OK);
    EXPECT(nm_maze_copy(first, &maze) == NM_OK && nm_maze_terrain(maze, swamp) == 3);
    nm_maze_free(first);
    return maze;
}

static void set_rules(void) {
    nm_rules *rules, *copy;
    EXPECT(nm_rules_new(&rules) == NM_OK && nm_rules_set_timer(rules, NM_MAX_TIMER) == NM_OK);
    EXPECT(nm_rules_set_cost(rules, 3, 0) == NM_OK && nm_rules_set_moves(rules, 2, 3) == NM_OK);
    EXPECT(nm_rules_set_cut_corners(rules, 1) == NM_OK && nm_rules_set_reserve(rules, 4) == NM_OK);
    EXPECT(nm_rules_set_arrive_with(rules, NM_ARRIVE_SAFE) == NM_OK);
    nm_rules_set_exit_at_resets(rules, true);
    EXPECT(nm_rules_copy(rules, &copy) == NM_OK && nm_rules_timer(copy) == NM_MAX_TIMER);
    EXPECT(nm_rules_start_timer(copy) == NM_TIMER_FULL && !nm_rules_allow_zero(copy));
    EXPECT(nm_rules_cost(copy, 3) == 0 && nm_rules_cost(copy, 4) == 4);
    EXPECT(nm_rules_straight(copy) == 2 && nm_rules_diagonal(copy) == 3);
    EXPECT(nm_rules_cut_corners(copy) == 1 && nm_rules_reserve(copy) == 4);
    EXPECT(nm_rules_arrive_with(copy) == NM_ARRIVE_SAFE && nm_rules_exit_at_resets(copy));
    nm_rules_free(copy);
    nm_rules_free(rules);
}

static nm_rules *parse_rules(void) {
    const nm_option options[] = {{"diagonal", "1.5"}, {"timer", "3.5"}, {"timer", "soon"}};
    nm_rules *rules;
    size_t culprit;
    const char *expected;
    int64_t units;
    char text[NM_NUMBER_SIZE];
    EXPECT(nm_rules_parse(options, 3, &rules, &culprit, &expected) == NM_ERROR_ARGUMENT &&
           culprit == 2);
    EXPECT(nm_rules_parse(options, 2, &rules, &culprit, &expected) == NM_OK);
    EXPECT(nm_parse_minutes(rules, "3.5", &units) == NM_OK && units == nm_rules_timer(rules));
    EXPECT(nm_format_minutes(rules, units, text) == 3 && strcmp(text, "3.5") == 0);
    EXPECT(nm_minutes_value(rules, units) == 3.5);
    EXPECT(nm_format_least_timer(rules, units + 1, text) && strcmp(text, "3.501") == 0);
    return rules;
}

static void search(nm_solver *solver, const nm_maze *maze, const nm_rules *rules) {
    const int64_t minute = nm_rules_straight(rules);
    const nm_step *steps;
    int64_t minutes;
    size_t count;
    uint8_t classes[8];
    EXPECT(nm_solve_to(solver, maze, rules, home, (const nm_point[]){door, depot}, 2, &minutes) ==
           NM_OK);
    EXPECT(2 * minutes == 5 * minute);
    EXPECT(nm_cover(solver, maze, rules, classes) == NM_OK);
    EXPECT(classes[3] == NM_SERVED && classes[0] == NM_ONE_WAY && classes[1] == NM_OUT_OF_REACH);
    EXPECT(nm_solver_want(solver, NM_WANT_ROUTE | NM_WANT_REVISITS) == NM_OK);
    EXPECT(nm_reach(solver, maze, rules, home, INT64_MAX, &steps, &count) == NM_OK && count >= 8);
    EXPECT(nm_reach_route(solver, door, &steps, &count) == NM_OK && count == 4);
    EXPECT(steps[3].minute == 4 * minute);

    EXPECT(nm_solver_want(solver, NM_WANT_NEAREST | NM_WANT_REASON) == NM_OK);
    EXPECT(nm_solver_avoid(solver, &door, 1) == NM_OK);
    EXPECT(nm_solve(solver, maze, rules, &minutes) == NM_OK && minutes == NM_NO_ESCAPE);
    EXPECT(nm_solver_reason(solver) == NM_REASON_CLOSED_END);
    steps = nm_solver_nearest(solver, &count);
    EXPECT(count > 0 && steps[count - 1].minute == 3 * minute);
    EXPECT(nm_solver_avoid(solver, NULL, 0) == NM_OK && nm_solver_want(solver, 0) == NM_OK);
}

static void run_in_turn(void *context, nm_task_fn *task, void *job, size_t tasks) {
    (void)context;
    for (size_t i = 0; i < tasks; i++) task(job, i, (int)(i % 2));
}

static void add_up(void *total, size_t number, int thread, const nm_solver *solver,
                   int64_t minutes) {
    EXPECT(number < 2 && thread < 2 && solver);
    *(int64_t *)total += minutes;
}

static void plan(nm_solver *solver, nm_maze *maze) {
    const nm_threads threads = {2, run_in_turn, NULL};
    const nm_request requests[] = {{home, door, NM_TIMER_OF_RULES}, {home, door, 1}};
    nm_index *index;
    nm_planner *planner;
    int64_t minutes[2], total = 0;
    EXPECT(nm_index_new_parallel(maze, NULL, NM_NO_MEMORY_CAP, &threads, &index) == NM_OK);
    EXPECT(nm_planner_new(maze, NULL, NM_NO_MEMORY_CAP, &threads, &planner) == NM_OK);
    EXPECT(nm_planner_bytes(planner) == 0);
    EXPECT(nm_plan_batch(solver, planner, requests, 2, minutes, add_up, &total) == NM_OK);
    EXPECT(minutes[0] == 5 && minutes[1] == NM_NO_ESCAPE && total == 4);
    EXPECT(nm_maze_set_terrain(maze, swamp, 1) == NM_OK && nm_index_update(index) == NM_OK);
    EXPECT(nm_query_to(solver, index, NULL, home, NULL, NM_OWN_GOALS, minutes) == NM_OK &&
           minutes[0] == 3);
    EXPECT(nm_plan(solver, planner, home, NM_TIMER_FULL, &door, 1, minutes) == NM_OK &&
           minutes[0] == 3);
    nm_planner_free(planner);
    nm_index_free(index);
}

static nm_reader *reader_of(const char *text) {
    nm_reader *reader;
    EXPECT(nm_reader_from_memory(text, strlen(text), &reader) == NM_OK);
    return reader;
}

static void read_text(void) {
    nm_legend *legend;
    nm_maze *maze;
    nm_cell cell;
    int cost;
    EXPECT(nm_legend_new(&legend) == NM_OK && nm_legend_add(legend, "x=lava") == NM_ERROR_INPUT);
    EXPECT(nm_legend_error(legend) && nm_legend_add(legend, "0=floor,1=wall,7..9=4") == NM_OK);
    EXPECT(nm_legend_find(legend, 8, &cell, &cost) && cell == NM_FLOOR && cost == 4);
    nm_reader *reader = reader_of("[[0, 1, 0], [0, 8, 0]]");
    EXPECT(nm_reader_set_legend(reader, legend) == NM_OK);
    EXPECT(nm_reader_ignore(reader, NM_IGNORE_MISSING) == NM_OK &&
           nm_read_maze(reader, &maze) == NM_OK);
    EXPECT(nm_maze_terrain(maze, (nm_point){1, 1}) == 4);
    nm_reader_free(reader);
    nm_legend_free(legend);

    nm_point from, to;
    nm_decimal start[2], goal[2], timer;
    reader = reader_of("gx,gy,sx,sy,start_timer\n2,0,0,1,2.50\n");
    EXPECT(nm_read_timed_query(reader, maze, &from, &to, &timer) == NM_OK);
    EXPECT(from.y == 1 && to.x == 2 && strcmp(timer.text, "2.5") == 0 && timer.line == 2);
    nm_reader_free(reader);
    nm_maze_free(maze);
    reader = reader_of("-1.5 2 3 4e-1\n");
    EXPECT(nm_read_decimal_query(reader, start, goal, &timer) == NM_OK && !timer.text);
    EXPECT(strcmp(start[0].text, "-1.5") == 0 && strcmp(goal[1].text, "0.4") == 0);
    nm_reader_free(reader);
    reader = reader_of("0.25 7\n");
    EXPECT(nm_read_decimal_point(reader, start) == NM_OK && strcmp(start[1].text, "7") == 0);
    nm_reader_free(reader);

    reader = reader_of("1,200\n0,3\n");
    EXPECT(nm_reader_set_format(reader, NM_FORMAT_COSTS) == NM_OK);
    EXPECT(nm_read_maze(reader, &maze) == NM_ERROR_INPUT);
    EXPECT(nm_reader_error(reader)->cause == NM_CAUSE_NO_START && *nm_reader_error(reader)->brief);
    nm_reader_free(reader);
}

static ptrdiff_t read_string(void *context, void *buffer, size_t capacity) {
    const char **rest = context;
    if (!**rest || capacity == 0) return 0;
    *(char *)buffer = *(*rest)++;
    return 1;
}

static void import_an_image(void) {
    const char *image = "P2 3 1 255 255 0 255\n";
    nm_importer *importer;
    nm_map *map;
    EXPECT(!nm_import_has("telepathy") && nm_importer_new(&importer) == NM_OK);
    EXPECT(nm_importer_open_file(importer, "no such file", NM_SOURCE_DETECT) == NM_ERROR_READ);
    EXPECT(nm_importer_errno(importer) != 0 && *nm_importer_error(importer)->text);
    nm_importer_free(importer);
    EXPECT(nm_importer_new(&importer) == NM_OK &&
           nm_importer_ignore(importer, NM_IGNORE_EXITS) == NM_OK);
    nm_importer_on_warning(importer, NULL, NULL);
    EXPECT(nm_importer_open(importer, read_string, (void *)&image, NULL, NM_SOURCE_DETECT) ==
           NM_OK);
    EXPECT(nm_importer_source(importer) == NM_SOURCE_IMAGE && !nm_importer_reader(importer));
    EXPECT(nm_import(importer, &map) == NM_OK && !nm_map_frame(map) && !nm_map_advice(map));
    EXPECT(nm_maze_has(nm_map_maze(map), (nm_point){1, 0}, NM_WALL));
    nm_map_free(map);
    nm_importer_free(importer);
}

static void place_a_robot(void) {
    const nm_frame frame = {NM_NANOMETRES / 2, -NM_NANOMETRES, 0, 0};
    nm_importer *importer;
    nm_maze *maze;
    nm_map *map;
    EXPECT(nm_importer_new(&importer) == NM_OK && nm_maze_new(3, 3, NULL, &maze) == NM_OK);
    EXPECT(nm_importer_set(importer, "radius", "0.5") == NM_OK);
    EXPECT(nm_importer_set(importer, "snap", "0.5") == NM_OK);
    EXPECT(nm_import_maze(importer, maze, NULL, &frame, &map) == NM_OK);
    nm_importer_free(importer);

    uint8_t kinds[9];
    char note[NM_NOTE_SIZE], text[NM_POINT_SIZE];
    nm_point cell;
    nm_placement placement;
    size_t count;
    double x, y;
    nm_map_kinds(map, kinds);
    EXPECT(kinds[4] == NM_KIND_OPEN && kinds[0] == NM_KIND_MARGIN);
    EXPECT(nm_map_options(map, &count) && count <= NM_MAX_MAP_OPTIONS);
    EXPECT(nm_map_place(map, "-0.9", "0.7", &cell, &placement, note) == NM_OK &&
           placement == NM_PLACED_NEARBY);
    EXPECT(nm_map_format_point(map, cell, text) && strcmp(text, "-0.25,0.75") == 0);
    nm_map_centre(map, cell, &x, &y);
    EXPECT(x == -0.25 && y == 0.75 && nm_map_locate(map, "-1", "0", &cell, note) == NM_PLACED);
    EXPECT(nm_map_place_cell(map, &cell, &placement, note) == NM_OK && placement == NM_IN_MARGIN);
    nm_map_free(map);
}

int main(void) {
    nm_solver *solver;
    EXPECT(nm_solver_new(&solver) == NM_OK);
    nm_maze *maze = make_maze();
    nm_rules *rules = parse_rules();
    set_rules();
    search(solver, maze, rules);
    plan(solver, maze);
    read_text();
    import_an_image();
    place_a_robot();
    nm_rules_free(rules);
    nm_maze_free(maze);
    nm_solver_free(solver);
    return 0;
}
