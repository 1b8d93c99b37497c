/* A tank and a boat cross one map, each planning afresh every turn with the fuel it has left. On
 * the way a door shuts, and the enemy captures a depot. cc game_loop.c $(pkg-config --cflags --libs
 * nightmare) */
#include <nightmare.h>

#include <stdlib.h>

enum { WIDTH = 40, HEIGHT = 9, MOVES_A_TURN = 8, UNITS = 2 };
enum { GRASS = 1, MUD, WATER };

/* D is a depot, + a door, and a colon mud. */
// clang-format off
static const char *const plan[HEIGHT] = {
    "..............#.........................",
    "......D.......#...........D.............",
    "..............+.........................",
    "..............#.....:::::...............",
    "..............#.....:::::.......D.......",
    "..........D.........:::::...............",
    "..............#......D..................",
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
};
// clang-format on
static const nm_point door = {14, 2}, depot = {26, 1};

struct unit {
    const char *name;
    int full, costs[WATER + 1]; /* of each terrain; 0 closes it */
    nm_point at, goal;
    int64_t fuel;
    nm_planner *planner;
};

static void check(nm_status status) {
    if (status == NM_OK) return;
    fprintf(stderr, "game_loop: %s\n", nm_status_text(status));
    exit(EXIT_FAILURE);
}

static nm_maze *make_map(void) {
    nm_maze *map;
    check(nm_maze_new(WIDTH, HEIGHT, NULL, &map));
    for (nm_point at = {0, 0}; at.y < HEIGHT; at.y++)
        for (at.x = 0; at.x < WIDTH; at.x++) {
            char symbol = plan[at.y][at.x];
            check(nm_maze_set(map, at,
                              symbol == '#'   ? NM_WALL
                              : symbol == 'D' ? NM_RESET
                                              : NM_FLOOR));
            check(nm_maze_set_terrain(map, at,
                                      symbol == '~'   ? WATER
                                      : symbol == ':' ? MUD
                                                      : GRASS));
        }
    return map;
}

/* Units share the map. Each kind has its own rules, and so its own planner, which builds an index
 * once that pays and catches it up after edits. */
static void enlist(struct unit *unit, const nm_maze *map) {
    nm_rules *rules;
    check(nm_rules_new(&rules));
    check(nm_rules_set_timer(rules, unit->fuel = unit->full));
    nm_rules_set_allow_zero(rules, true);
    for (int terrain = GRASS; terrain <= WATER; terrain++)
        check(nm_rules_set_cost(rules, terrain, unit->costs[terrain]));
    check(nm_planner_new(map, rules, NM_NO_MEMORY_CAP, NULL, &unit->planner));
    nm_rules_free(rules);
}

/* Returns whether it has further to go. */
static bool take_turn(struct unit *unit, const struct unit *other, nm_solver *solver) {
    int64_t minutes;
    size_t count;
    check(nm_solver_avoid(solver, &other->at, 1));
    check(nm_plan(solver, unit->planner, unit->at, unit->fuel, &unit->goal, 1, &minutes));
    const nm_step *route = nm_solver_route(solver, &count);
    if (minutes == NM_NO_ESCAPE) {
        printf("  the %s is stranded\n", unit->name);
        return false;
    }
    size_t moves = count - 1 < MOVES_A_TURN ? count - 1 : MOVES_A_TURN;
    unit->at = route[moves].at;
    unit->fuel = route[moves].timer;
    printf("  the %s is at %d,%d with %d fuel and %d moves to go\n", unit->name, unit->at.x,
           unit->at.y, (int)unit->fuel, (int)(count - 1 - moves));
    return moves < count - 1;
}

int main(void) {
    nm_maze *map = make_map();
    struct unit units[UNITS] = {
        {.name = "tank",
         .full = 22,
         .costs = {[GRASS] = 1, [MUD] = 3},
         .at = {0, 2},
         .goal = {39, 0}},
        {.name = "boat", .full = 45, .costs = {[WATER] = 1}, .at = {0, 8}, .goal = {39, 7}}};
    for (int i = 0; i < UNITS; i++) enlist(&units[i], map);
    nm_solver *solver; /* one for each thread */
    check(nm_solver_new(&solver));
    check(nm_solver_want(solver, NM_WANT_ROUTE));

    for (int turn = 1, moving = UNITS; moving > 0; turn++) {
        printf("turn %d%s\n", turn,
               turn == 2   ? ": the door shuts"
               : turn == 3 ? ": a depot is captured"
                           : "");
        if (turn == 2) check(nm_maze_set(map, door, NM_WALL));
        if (turn == 3) check(nm_maze_set(map, depot, NM_FLOOR));
        moving = 0;
        for (int i = 0; i < UNITS; i++) moving += take_turn(&units[i], &units[1 - i], solver);
    }

    for (int i = 0; i < UNITS; i++) nm_planner_free(units[i].planner);
    nm_solver_free(solver);
    nm_maze_free(map);
    return 0;
}
