/* A rover crosses a map held in memory. Each turn it plans afresh with the fuel it has left.
 *   cc game_loop.c $(pkg-config --cflags --libs nightmare) */
#include <nightmare.h>

#include <stdlib.h>

enum { WIDTH = 40, HEIGHT = 12, TANK = 20, MOVES_A_TURN = 12 };

static void check(nm_status status) {
    if (status == NM_OK) return;
    fprintf(stderr, "game_loop: %s\n", nm_status_text(status));
    exit(EXIT_FAILURE);
}

static nm_maze *make_map(void) {
    static const nm_point stations[] = {{8, 9}, {20, 11}, {29, 2}, {35, 9}};
    nm_maze *map;
    check(nm_maze_new(WIDTH, HEIGHT, NULL, &map));
    for (int y = 0; y < HEIGHT - 2; y++) check(nm_maze_set(map, (nm_point){15, y}, NM_WALL));
    for (int i = 0; i < 4; i++) check(nm_maze_set(map, stations[i], NM_RESET));
    return map;
}

int main(void) {
    nm_maze *map = make_map();
    nm_rules *rules;
    check(nm_rules_new(&rules));
    check(nm_rules_set_timer(rules, TANK));
    nm_rules_set_allow_zero(rules, true);

    /* One index for the map, and one solver for each thread. */
    nm_index *index;
    nm_solver *solver;
    check(nm_index_new(map, rules, NM_NO_MEMORY_CAP, &index));
    check(nm_solver_new(&solver));
    check(nm_solver_want(solver, NM_WANT_ROUTE));

    const nm_point goal = {39, 0};
    nm_step rover = {.at = {0, 0}, .timer = TANK};
    for (int64_t to_go = 1; to_go > 0;) {
        const nm_step *steps;
        size_t in_range, count;
        check(nm_rules_set_start_timer(rules, rover.timer));
        check(nm_reach(solver, map, rules, rover.at, MOVES_A_TURN, &steps, &in_range));
        check(nm_query(solver, index, rules, rover.at, goal, &to_go));
        printf("at %d,%d with %d fuel: %d cells in range, %d moves to go\n", rover.at.x, rover.at.y,
               (int)rover.timer, (int)in_range, (int)to_go);
        steps = nm_solver_route(solver, &count);
        if (count > 0) rover = steps[count > MOVES_A_TURN ? MOVES_A_TURN : count - 1];
    }

    nm_solver_free(solver);
    nm_index_free(index);
    nm_rules_free(rules);
    nm_maze_free(map);
    return 0;
}
