/* Prints these seconds, on one thread: a query; one with cells avoided, at random and then a fifth
 * of them on routes; an update after one edit, on average and at worst; a query after all the
 * edits; a rebuild; and a query of the new index. edit_times EDITS terrain|cells, and then the
 * arguments that workload.h gives. */
#include "workload.h"

enum { AVOIDED = 100, ON_ROUTES = 20, TERRAINS = 4, ROUNDS = 2 };

/* The first cell of that kind from a random one on, or any if there is none. */
static nm_point some_cell(const nm_maze *map, nm_cell kind) {
    int width = nm_maze_width(map), cells = width * nm_maze_height(map), cell = below(cells);
    for (int left = cells;
         left > 0 && !nm_maze_has(map, (nm_point){cell % width, cell / width}, kind); left--)
        cell = (cell + 1) % cells;
    return (nm_point){cell % width, cell / width};
}

/* By turns: a wall, an opening, a reset, one reset fewer, and perhaps other terrain. */
static void edit(nm_maze *map, int turn, bool with_terrain) {
    static const nm_cell changes[][2] = {
        {NM_FLOOR, NM_WALL}, {NM_WALL, NM_FLOOR}, {NM_FLOOR, NM_RESET}, {NM_RESET, NM_FLOOR}};
    int kind = turn % (4 + with_terrain);
    if (kind < 4)
        require(nm_maze_set(map, some_cell(map, changes[kind][0]), changes[kind][1]) == NM_OK);
    else
        require(nm_maze_set_terrain(map, some_cell(map, NM_FLOOR), 1 + below(TERRAINS)) == NM_OK);
}

static double best_time(const struct workload *work, const nm_index *index, int64_t *total) {
    double best = time_queries(work, index, total);
    for (int round = 1; round < ROUNDS; round++) {
        double seconds = time_queries(work, index, total);
        if (seconds < best) best = seconds;
    }
    return best;
}

static void time_avoiding(const struct workload *work, const nm_index *index) {
    nm_point cells[AVOIDED];
    int64_t total;
    for (int i = 0; i < AVOIDED; i++) cells[i] = some_cell(work->map, NM_FLOOR);
    printf("%g ", best_time(work, index, &total));
    require(nm_solver_avoid(work->solver, cells, AVOIDED) == NM_OK);
    printf("%g ", best_time(work, index, &total));
    require(nm_solver_avoid(work->solver, NULL, 0) == NM_OK &&
            nm_solver_want(work->solver, NM_WANT_ROUTE) == NM_OK);
    for (int i = 0, placed = 0; placed < ON_ROUTES && i < work->count; i++) {
        size_t count;
        require(nm_query(work->solver, index, NULL, work->starts[i], work->goals[i], &total) ==
                NM_OK);
        const nm_step *route = nm_solver_route(work->solver, &count);
        if (count > 0) cells[placed++] = route[below((int)count)].at;
    }
    require(nm_solver_want(work->solver, 0) == NM_OK &&
            nm_solver_avoid(work->solver, cells, AVOIDED) == NM_OK);
    printf("%g ", best_time(work, index, &total));
    require(nm_solver_avoid(work->solver, NULL, 0) == NM_OK);
}

int main(int argc, char **argv) {
    static struct workload work;
    require(argc > 2);
    int edits = (int)strtol(argv[1], NULL, 10);
    bool with_terrain = strcmp(argv[2], "terrain") == 0;
    load_workload(&work, argc - 2, argv + 2);
    nm_index *index, *fresh;
    time_build(&work, &index);
    time_avoiding(&work, index);

    double all = 0, worst = 0;
    for (int turn = 0; turn < edits; turn++) {
        edit(work.map, turn, with_terrain);
        double began = now();
        require(nm_index_update(index) == NM_OK);
        double seconds = now() - began;
        all += seconds;
        if (seconds > worst) worst = seconds;
    }
    int64_t total, fresh_total;
    printf("%g %g %g ", all / edits, worst, best_time(&work, index, &total));
    printf("%g ", time_build(&work, &fresh));
    printf("%g\n", best_time(&work, fresh, &fresh_total));
    require(total == fresh_total);
    return 0;
}
