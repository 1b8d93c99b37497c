/* 200 units chase a moving target, and each plans anew every turn. Prints the seconds of a turn,
 * and how many units had no route in the last. chase_times MAP TIMER CELLS_PER_RESET SIGHT    where
 * a unit avoids the others within SIGHT cells */
#include "workload.h"

enum { UNITS = 200, TURNS = 20, MOVES_A_TURN = 5 };

struct chase {
    nm_maze *map;
    nm_planner *planner;
    nm_solver *solver;
    nm_point units[UNITS], target;
    int64_t fuel[UNITS];
    long sight;
};

static int64_t move_unit(struct chase *chase, int unit) {
    nm_point near[UNITS], goals[8], at = chase->units[unit];
    size_t count = 0, goal_count = 0;
    for (const nm_point *other = chase->units; other < chase->units + UNITS; other++)
        if (abs(other->x - at.x) <= chase->sight && abs(other->y - at.y) <= chase->sight)
            near[count++] = *other;
    for (int i = 0; i < 9; i++)
        if (i != 4)
            goals[goal_count++] =
                (nm_point){chase->target.x + i % 3 - 1, chase->target.y + i / 3 - 1};
    int64_t minutes;
    require(nm_solver_avoid(chase->solver, near, count) == NM_OK &&
            nm_plan(chase->solver, chase->planner, at, chase->fuel[unit], goals, goal_count,
                    &minutes) == NM_OK);
    const nm_step *route = nm_solver_route(chase->solver, &count);
    if (count == 0) return minutes;
    nm_step step = route[count > MOVES_A_TURN ? MOVES_A_TURN : count - 1];
    chase->units[unit] = step.at;
    chase->fuel[unit] = step.timer;
    return minutes;
}

int main(int argc, char **argv) {
    static struct chase chase;
    require(argc == 5);
    nm_reader *reader = open_reader(argv[1]);
    nm_rules *rules = NULL;
    int64_t timer = 2 * strtol(argv[2], NULL, 10);
    chase.sight = strtol(argv[4], NULL, 10);
    require(nm_reader_ignore(reader, NM_IGNORE_MISSING) == NM_OK &&
            nm_read_maze(reader, &chase.map) == NM_OK && nm_rules_new(&rules) == NM_OK &&
            nm_rules_set_moves(rules, 2, 3) == NM_OK && nm_rules_set_timer(rules, timer) == NM_OK);
    nm_rules_set_allow_zero(rules, true);
    int32_t width = nm_maze_width(chase.map), height = nm_maze_height(chase.map);
    for (long left = (long)width * height / strtol(argv[3], NULL, 10); left > 0; left--)
        nm_maze_set(chase.map, random_floor(chase.map), NM_RESET);
    for (nm_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++)
            require(nm_maze_set_terrain(chase.map, at,
                                        (at.x / 7 * 31 + at.y / 5 * 17) % 5 ? 1 : 3) == NM_OK);
    require(nm_planner_new(chase.map, rules, NM_NO_MEMORY_CAP, NULL, &chase.planner) == NM_OK &&
            nm_solver_new(&chase.solver) == NM_OK &&
            nm_solver_want(chase.solver, NM_WANT_ROUTE) == NM_OK);
    for (int unit = 0; unit < UNITS; unit++) {
        chase.units[unit] = random_floor(chase.map);
        chase.fuel[unit] = timer;
    }
    chase.target = (nm_point){width / 2, height / 2};
    while (!nm_maze_has(chase.map, chase.target, NM_FLOOR)) chase.target.x++;

    int stuck = 0;
    double began = now();
    for (int turn = 0; turn < TURNS; turn++) {
        stuck = 0;
        for (int unit = 0; unit < UNITS; unit++) stuck += move_unit(&chase, unit) == NM_NO_ESCAPE;
        nm_point next = {chase.target.x + below(3) - 1, chase.target.y + below(3) - 1};
        if (nm_maze_has(chase.map, next, NM_FLOOR)) chase.target = next;
    }
    printf("%g %d\n", (now() - began) / TURNS, stuck);
    return 0;
}
