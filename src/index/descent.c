/* Each cell that a node's flood lit has a lit neighbour that is nearer to it by just one move. */
#include "index/descent.h"

#include "search/search.h"

/* A node's distances, with the last patch that was looked for in each of 2 x 2 tiles. */
struct lit_cells {
    const struct tile_table *table;
    int32_t node, tiles[4];
    const struct patch *patches[4];
};

/* 0 for a cell that is not lit. */
static ALWAYS_INLINE int32_t distance_of(struct lit_cells *lit, nm_point at) {
    const int slot = (at.x >> TILE_BITS & 1) + (at.y >> TILE_BITS & 1) * 2;
    const int32_t number = tile_at(lit->table, at);
    if (lit->tiles[slot] != number) {
        lit->tiles[slot] = number;
        lit->patches[slot] = patch_in_tile(lit->table, number, lit->node);
    }
    return lit->patches[slot]
               ? patch_distance(lit->patches[slot], lit->table->width, place_in_tile(at))
               : 0;
}

/* The way to a cell that is one move nearer, or -1. It tries the last way first, and then those
 * next to it. */
static ALWAYS_INLINE int way_down(struct lit_cells *lit, struct descent *leg,
                                  const struct moves *moves, nm_point at, int last_way) {
    static const uint8_t turns[ALL_WAYS][ALL_WAYS] = {
        {0, 4, 6, 2, 3, 5, 7, 1}, {1, 5, 7, 2, 3, 4, 6, 0}, {2, 4, 5, 0, 1, 6, 7, 3},
        {3, 6, 7, 0, 1, 4, 5, 2}, {4, 0, 2, 5, 6, 1, 3, 7}, {5, 1, 2, 4, 7, 0, 3, 6},
        {6, 0, 3, 4, 7, 1, 2, 5}, {7, 1, 3, 5, 6, 0, 2, 4}};
    const unsigned ways = moves_open_ways(moves, leg->cell);
    const int own_cost = moves_cost(moves, leg->cell);
    for (int i = 0; i < ALL_WAYS; i++) {
        const int way = turns[last_way][i];
        const int32_t next = leg->cell + moves->offsets[way];
        const int cost = ways >> way & 1 ? moves_cost(moves, next) : 0;
        if (!cost) continue;
        const int64_t left =
            leg->ticks - (leg->heading == FORWARD ? own_cost : cost) * moves_length(moves, way);
        if (left > 0 ? left != distance_of(lit, (nm_point){at.x + way_shifts[way].x,
                                                           at.y + way_shifts[way].y})
                     : left < 0 || next != leg->node_cell)
            continue;
        leg->ticks = left;
        return way;
    }
    return -1;
}

bool nm_descend(struct descent leg, const struct moves *moves, cell_list *path) {
    struct lit_cells lit = {network_table(leg.network, leg.heading), 0, {-1, -1, -1, -1}, {0}};
    if (!lit.table || !moves_cost(moves, leg.cell) || leg.network->node_at[leg.node_cell] <= 0)
        return false;
    lit.node = leg.network->node_at[leg.node_cell] - 1;
    nm_point at = maze_point(moves->maze, leg.cell);
    size_t count = path->count;
    for (int way = 0; leg.ticks > 0;) {
        way = way_down(&lit, &leg, moves, at, way);
        if (way < 0) return false;
        const int32_t next = leg.cell + moves->offsets[way];
        path->items[count++] = leg.heading == FORWARD ? leg.cell : next;
        leg.cell = next;
        at = (nm_point){at.x + way_shifts[way].x, at.y + way_shifts[way].y};
    }
    const size_t first = path->count;
    path->count = count;
    if (leg.heading == FORWARD) reverse_cells(path, first);
    return true;
}
