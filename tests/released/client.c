/* A program written against version 1.0, which uses every call that it had. It must build and pass
 * for ever: add to this folder for a later version, and change nothing in it. */
#ifdef WITH_CURRENT_HEADER
#include <nightmare.h>
#else
#include "nightmare-1.0.h"
#endif

#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)

static void expect(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "broken since 1.0: %s\n", what);
    exit(1);
}

static void build_and_solve(nm_solver *solver) {
    static const uint8_t cells[] = {2, 1, 1, 1, 3, 0, 1, 0, 0, 0};
    const nm_point home = {0, 0}, door = {4, 0}, niche = {2, 1};
    nm_maze *maze;
    nm_rules *rules;
    nm_index *index;
    nm_point start, route[7];
    int64_t minutes;
    size_t count, bad;
    EXPECT(nm_maze_new(5, 2, cells, &maze) == NM_OK);
    EXPECT(nm_maze_width(maze) == 5 && nm_maze_height(maze) == 2);
    EXPECT(nm_maze_start(maze, &start) && start.x == 0 && nm_maze_has(maze, door, NM_EXIT));
    EXPECT(nm_rules_new(&rules) == NM_OK && nm_rules_set_timer(rules, 3) == NM_OK);
    EXPECT(nm_rules_set_start_timer(rules, NM_TIMER_FULL) == NM_OK);
    nm_rules_set_allow_zero(rules, true);
    EXPECT(nm_solver_want(solver, NM_WANT_ROUTE | NM_WANT_REASON) == NM_OK);
    EXPECT(nm_solve(solver, maze, rules, &minutes) == NM_OK && minutes == NM_NO_ESCAPE);
    EXPECT(nm_solver_reason(solver) == NM_REASON_TIMER && nm_solver_least_timer(solver) == 4);

    EXPECT(nm_maze_set(maze, niche, NM_RESET) == NM_OK);
    EXPECT(nm_solve_between(solver, maze, rules, home, door, &minutes) == NM_OK && minutes == 6);
    EXPECT(nm_solver_work(solver) > 0);
    EXPECT(nm_index_new(maze, rules, NM_NO_MEMORY_CAP, &index) == NM_OK &&
           nm_index_bytes(index) > 0);
    EXPECT(nm_query(solver, index, NULL, home, door, &minutes) == NM_OK && minutes == 6);
    const nm_step *steps = nm_solver_route(solver, &count);
    EXPECT(count == 7 && steps[3].at.y == 1 && steps[3].minute == 3 && steps[6].timer == 0);
    for (size_t i = 0; i < 7; i++) route[i] = steps[i].at;
    EXPECT(nm_check_route(maze, rules, NULL, &door, route, 7, &bad) == NM_FAULT_NONE);
    EXPECT(nm_check_route(maze, rules, &home, NULL, route, 6, &bad) == NM_FAULT_END && bad == 5);
    EXPECT(nm_reach(solver, maze, rules, home, 2, &steps, &count) == NM_OK && count == 4);
    nm_index_free(index);
    nm_rules_free(rules);
    nm_maze_free(maze);
}

static ptrdiff_t read_string(void *context, void *buffer, size_t capacity) {
    const char **rest = context;
    if (!**rest || capacity == 0) return 0;
    *(char *)buffer = *(*rest)++;
    return 1;
}

static void note_line(void *line, const nm_message *warning) { *(int64_t *)line = warning->line; }

static void read_mazes(nm_solver *solver) {
    const char *text = "Title\n2\n1 3\n2 1 3\n1 2\n2 9\n";
    nm_reader *reader;
    int64_t minutes[8], warned = 0;
    size_t count;
    EXPECT(nm_reader_new(read_string, (void *)&text, &reader) == NM_OK);
    nm_reader_set_file_name(reader, "cases.in");
    nm_reader_on_warning(reader, note_line, &warned);
    EXPECT(nm_solve_batch(solver, reader, NULL, minutes, 8, &count) == NM_OK);
    EXPECT(count == 1 && minutes[0] == 2 && warned == 1 &&
           nm_reader_format(reader) == NM_FORMAT_HDU);
    EXPECT(nm_solve_batch(solver, reader, NULL, minutes, 8, &count) == NM_ERROR_INPUT);
    const nm_message *error = nm_reader_error(reader);
    EXPECT(error->line == 6 && error->column == 3 && error->case_number == 2 && *error->text);
    EXPECT(error->suggestion == NM_FORMAT_DETECT);
    nm_reader_free(reader);
}

static void read_a_map_and_lists(void) {
    static const char text[] = "type octile\nheight 1\nwidth 3\nmap\n.W@\n";
    nm_reader *reader;
    nm_maze *map;
    nm_point a, b;
    int64_t line, column;
    EXPECT(nm_reader_from_memory(text, sizeof text - 1, &reader) == NM_OK);
    EXPECT(nm_reader_set_format(reader, NM_FORMAT_MOVINGAI) == NM_OK);
    EXPECT(nm_reader_set_open(reader, ".W") == NM_OK);
    EXPECT(nm_reader_ignore(reader, NM_IGNORE_START | NM_IGNORE_EXITS) == NM_OK);
    EXPECT(nm_read_maze(reader, &map) == NM_OK && nm_maze_has(map, (nm_point){1, 0}, NM_FLOOR));
    nm_reader_free(reader);

    EXPECT(nm_reader_from_memory("0 0 1 0", 7, &reader) == NM_OK);
    EXPECT(nm_read_query(reader, map, &a, &b) == NM_OK && a.x == 0 && b.x == 1);
    nm_reader_free(reader);
    nm_maze_free(map);

    FILE *file = tmpfile();
    EXPECT(file && fputs("\n 7 8\n", file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
    EXPECT(nm_reader_from_file(file, &reader) == NM_OK);
    EXPECT(nm_read_point(reader, &a) == NM_OK && a.x == 7 && a.y == 8);
    nm_reader_position(reader, &line, &column);
    EXPECT(line == 2 && column == 2 && nm_read_point(reader, &a) == NM_END);
    nm_reader_free(reader);
    fclose(file);
}

int main(void) {
    nm_solver *solver;
    EXPECT(strtol(nm_version(), NULL, 10) >= 1 && *nm_status_text(NM_ERROR_MEMORY));
    EXPECT(nm_solver_new(&solver) == NM_OK && nm_solver_set_backend(solver, "portable") == NM_OK);
    EXPECT(strcmp(nm_solver_backend(solver), "portable") == 0);
    build_and_solve(solver);
    read_mazes(solver);
    read_a_map_and_lists();
    nm_solver_free(solver);
    return 0;
}
