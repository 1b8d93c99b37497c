/* Plans a trip on a ROS map for a robot of radius 0.3 m with a range of 40 m, such that a charger
 * is still in range at the end.
 *   cc robot_trip.c $(pkg-config --cflags --libs nightmare-import)
 *   ./a.out MAP.yaml START_X START_Y GOAL_X GOAL_Y CHARGER_X CHARGER_Y... */
#include <nightmare_import.h>

#include <stdlib.h>
#include <string.h>

static void stop(const char *why) {
    fprintf(stderr, "robot_trip: %s\n", why);
    exit(EXIT_FAILURE);
}

static void check(nm_status status) {
    if (status != NM_OK) stop(nm_status_text(status));
}

static void warn(void *path, const nm_message *warning) {
    fprintf(stderr, "%s: warning: %s\n", (const char *)path, warning->text);
}

static nm_map *load(char *path) {
    nm_importer *importer;
    check(nm_importer_new(&importer));
    nm_importer_on_warning(importer, warn, path);
    check(nm_importer_set(importer, "radius", "0.3"));
    check(nm_importer_set(importer, "snap", "0.5")); /* chargers stand against walls */
    nm_map *map = NULL;
    if (nm_importer_open_file(importer, path, NM_SOURCE_ROS) != NM_OK ||
        nm_import(importer, &map) != NM_OK)
        stop(nm_importer_error(importer)->text);
    nm_importer_free(importer);
    return map;
}

static nm_point place(const nm_map *map, char **xy) {
    nm_point cell;
    nm_placement placement;
    char note[NM_NOTE_SIZE];
    check(nm_map_place(map, xy[0], xy[1], &cell, &placement, note));
    if (placement != NM_PLACED && placement != NM_PLACED_NEARBY) stop(note);
    return cell;
}

/* The map's own options make the units metres. */
static nm_rules *battery_rules(const nm_map *map) {
    nm_option options[NM_MAX_MAP_OPTIONS + 2];
    size_t count, culprit;
    const nm_option *defaults = nm_map_options(map, &count);
    memcpy(options, defaults, count * sizeof *defaults);
    options[count++] = (nm_option){"timer", "40"};
    options[count++] = (nm_option){"arrive-with", "safe"};
    nm_rules *rules;
    const char *expected;
    check(nm_rules_parse(options, count, &rules, &culprit, &expected));
    return rules;
}

static void print_stops(const nm_map *map, const nm_rules *rules, const nm_solver *solver) {
    size_t count;
    const nm_step *route = nm_solver_route(solver, &count);
    if (count == 0) puts("no safe trip");
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && i + 1 < count && !nm_maze_has(nm_map_maze(map), route[i].at, NM_RESET))
            continue;
        char at[NM_POINT_SIZE], driven[NM_NUMBER_SIZE], left[NM_NUMBER_SIZE];
        nm_map_format_point(map, route[i].at, at);
        nm_format_minutes(rules, route[i].minute, driven);
        nm_format_minutes(rules, route[i].timer, left);
        printf("at %s after %s m, with %s m of range\n", at, driven, left);
    }
}

int main(int count, char **words) {
    if (count < 8 || count % 2)
        stop("expected a map, then x and y of a start, a goal and chargers");
    nm_map *map = load(words[1]);
    nm_maze *maze = nm_map_maze(map);
    nm_point start = place(map, words + 2), goal = place(map, words + 4);
    for (int i = 6; i < count; i += 2) check(nm_maze_set(maze, place(map, words + i), NM_RESET));

    nm_rules *rules = battery_rules(map);
    nm_solver *solver;
    int64_t length;
    check(nm_solver_new(&solver));
    check(nm_solver_want(solver, NM_WANT_ROUTE));
    check(nm_solve_between(solver, maze, rules, start, goal, &length));
    print_stops(map, rules, solver);

    nm_solver_free(solver);
    nm_rules_free(rules);
    nm_map_free(map);
    return EXIT_SUCCESS;
}
