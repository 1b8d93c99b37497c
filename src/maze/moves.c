#include "maze/moves.h"

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void note_cost(struct moves *moves, int cost) {
    if (cost == 0) moves->closes_terrain = true;
    if (cost != 0 && cost < moves->least_cost) moves->least_cost = cost;
    if (cost > moves->most_cost) moves->most_cost = cost;
}

void nm_price_moves(struct moves *moves, const nm_maze *maze, const nm_rules *rules) {
    moves->maze = maze;
    moves->tick = common_divisor(rules->straight, rules->diagonal);
    if (rules->reset_time > 0)
        moves->tick = common_divisor(moves->tick, (int32_t)(rules->reset_time % moves->tick));
    moves->straight = rules->straight / moves->tick;
    moves->diagonal = rules->diagonal / moves->tick;
    moves->cut_corners = rules->cut_corners;
    moves->avoided = NULL;
    for (int way = 0; way < ALL_WAYS; way++) moves->offsets[way] = maze_cell(maze, way_shifts[way]);

    moves->least_cost = UINT8_MAX;
    moves->most_cost = 1;
    moves->closes_terrain = false;
    moves->cost_of_ground[0] = 0;
    const struct terrain *terrain = maze->terrain;
    if (terrain) {
        moves->ground = terrain->ground;
        for (int kind = 1; kind <= terrain->highest; kind++) {
            moves->cost_of_ground[kind] = rules_cost(rules, kind);
            if (terrain->open_cells[kind]) note_cost(moves, rules_cost(rules, kind));
        }
    } else {
        /* The flags serve as ground: all but a wall's stand for kind 1. */
        moves->ground = maze->cells;
        for (int flags = 1; flags < CELL_FLAG_VALUES; flags++)
            moves->cost_of_ground[flags] = rules_cost(rules, 1);
        note_cost(moves, rules_cost(rules, 1));
    }
    if (moves->least_cost > moves->most_cost) moves->least_cost = moves->most_cost;
}
