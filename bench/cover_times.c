/* Prints the seconds of one pass over a ROS map, which is nm_reach with no timer, and of nm_cover.
 *   cover_times MAP RADIUS TIMER <RESETS */
#include <nightmare_import.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 5 };

static void check(nm_status status) {
    if (status == NM_OK) return;
    fprintf(stderr, "cover_times: %s\n", nm_status_text(status));
    exit(EXIT_FAILURE);
}

static nm_map *load(const char *path, const char *radius) {
    nm_importer *importer;
    nm_map *map;
    check(nm_importer_new(&importer));
    check(nm_importer_set(importer, "radius", radius));
    check(nm_importer_open_file(importer, path, NM_SOURCE_ROS));
    check(nm_import(importer, &map));
    nm_importer_free(importer);
    return map;
}

static nm_rules *rules_with(const nm_map *map, const char *timer) {
    nm_option options[NM_MAX_MAP_OPTIONS + 1];
    size_t count, culprit;
    const nm_option *defaults = nm_map_options(map, &count);
    memcpy(options, defaults, count * sizeof *defaults);
    options[count++] = (nm_option){"timer", timer};
    nm_rules *rules;
    const char *expected;
    check(nm_rules_parse(options, count, &rules, &culprit, &expected));
    return rules;
}

static void keep_best(clock_t began, double *best) {
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    if (seconds < *best) *best = seconds;
}

int main(int count, char **words) {
    if (count != 4) return EXIT_FAILURE;
    nm_map *map = load(words[1], words[2]);
    nm_maze *maze = nm_map_maze(map);
    nm_point reset = {0, 0};
    for (char x[32], y[32]; scanf("%31s %31s", x, y) == 2;) {
        if (nm_map_locate(map, x, y, &reset, NULL) != NM_PLACED) check(NM_ERROR_INPUT);
        check(nm_maze_set(maze, reset, NM_RESET));
    }
    nm_rules *untimed = rules_with(map, "none"), *timed = rules_with(map, words[3]);
    uint8_t *classes = malloc((size_t)nm_maze_width(maze) * (size_t)nm_maze_height(maze));
    nm_solver *solver;
    check(classes ? nm_solver_new(&solver) : NM_ERROR_MEMORY);

    double pass = 1e9, cover = 1e9;
    for (int run = 0; run < RUNS; run++) {
        const nm_step *cells;
        size_t reached;
        clock_t began = clock();
        check(nm_reach(solver, maze, untimed, reset, INT64_MAX, &cells, &reached));
        keep_best(began, &pass);
        began = clock();
        check(nm_cover(solver, maze, timed, classes));
        keep_best(began, &cover);
    }
    printf("%f %f\n", pass, cover);

    nm_solver_free(solver);
    free(classes);
    nm_rules_free(untimed);
    nm_rules_free(timed);
    nm_map_free(map);
    return EXIT_SUCCESS;
}
