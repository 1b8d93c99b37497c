#include "index/sight.h"

/* Each line of bits ends in a set one, and a whole word of them comes before the first. */
enum { WORD = 64 };

static size_t row_bit(const nm_maze *maze, nm_point at) {
    return WORD + (size_t)maze_cell(maze, at);
}

static size_t column_bit(const nm_maze *maze, nm_point at) {
    return WORD + (size_t)at.x * ((size_t)maze->height + 1) + (size_t)at.y;
}

static void put_bit(uint64_t *words, size_t bit, bool value) {
    words[bit / WORD] = (words[bit / WORD] & ~(UINT64_C(1) << bit % WORD)) | (uint64_t)value
                                                                                 << bit % WORD;
}

void nm_obstacles_set(struct obstacles *obstacles, const nm_maze *maze, nm_point at, bool stops) {
    put_bit(obstacles->by_rows, row_bit(maze, at), stops);
    put_bit(obstacles->by_columns, column_bit(maze, at), stops);
}

bool nm_obstacles_begin(struct obstacles *obstacles, const struct moves *moves,
                        const int32_t *node_at, struct budget *budget) {
    const nm_maze *maze = moves->maze;
    size_t words = (maze_span(maze) + (size_t)maze->width) / WORD + 2;
    obstacles->by_rows = nm_take(budget, words, sizeof(uint64_t));
    obstacles->by_columns = nm_take(budget, words, sizeof(uint64_t));
    if (!obstacles->by_rows || !obstacles->by_columns) return false;
    obstacles->by_rows[0] = obstacles->by_columns[0] = UINT64_MAX;
    for (nm_point at = {0, maze->height}; at.x < maze->width; at.x++)
        put_bit(obstacles->by_columns, column_bit(maze, at), true);
    for (nm_point at = {0, 0}; at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++)
            if (!moves_cost(moves, maze_cell(maze, at)) || node_at[maze_cell(maze, at)] > 0)
                nm_obstacles_set(obstacles, maze, at, true);
        put_bit(obstacles->by_rows, row_bit(maze, at), true);
    }
    return true;
}

void nm_obstacles_free(struct obstacles *obstacles, struct budget *budget) {
    nm_give_back(budget, obstacles->by_rows);
    nm_give_back(budget, obstacles->by_columns);
    *obstacles = (struct obstacles){0};
}

/* How many clear bits follow one, or come before it; at most `most`. */
static ALWAYS_INLINE int32_t clear_bits(const uint64_t *words, size_t bit, bool rising,
                                        int32_t most) {
    for (int32_t clear = 0; clear < most;) {
        size_t next = rising ? bit + 1 + (size_t)clear : bit - 1 - (size_t)clear;
        int passed = (int)(rising ? next % WORD : WORD - 1 - next % WORD);
        uint64_t ahead = rising ? words[next / WORD] >> passed : words[next / WORD] << passed;
        if (ahead) {
            clear += rising ? lowest_bit(ahead) : WORD - 1 - highest_bit(ahead);
            return clear < most ? clear : most;
        }
        clear += WORD - passed;
    }
    return most;
}

struct look {
    const struct obstacles *obstacles;
    const struct moves *moves;
    const int32_t *node_at;
    edge_list *nodes;
    struct view *view;
};

/* A place on a spine. */
struct lookout {
    nm_point at;
    int64_t ticks;
};

static ALWAYS_INLINE struct lookout moved(const struct moves *moves, struct lookout from, int way,
                                          int32_t steps) {
    return (struct lookout){
        {from.at.x + steps * way_shifts[way].x, from.at.y + steps * way_shifts[way].y},
        from.ticks + steps * moves_length(moves, way) * moves->least_cost};
}

/* Lists the cell if it is a node, for which there must be room. Returns whether it is. */
static ALWAYS_INLINE bool meet(const struct look *look, struct lookout there) {
    int32_t cell = maze_cell(look->moves->maze, there.at);
    if (!look->moves->ground[cell] || look->node_at[cell] <= 0) return false;
    look->view->overflowed |= there.ticks > LONGEST_EDGE;
    look->nodes->items[look->nodes->count++] =
        (struct edge){look->node_at[cell] - 1, (int32_t)there.ticks};
    return true;
}

/* Looks along a rib for at most `most` cells, and returns how many were clear. */
static ALWAYS_INLINE int32_t look_along(const struct look *look, struct lookout from, int way,
                                        int32_t most) {
    const nm_maze *maze = look->moves->maze;
    int32_t clear = way_shifts[way].x ? clear_bits(look->obstacles->by_rows, row_bit(maze, from.at),
                                                   way % 2 == 0, most)
                                      : clear_bits(look->obstacles->by_columns,
                                                   column_bit(maze, from.at), way % 2 == 0, most);
    struct lookout end = moved(look->moves, from, way, clear + 1);
    if (clear < most) meet(look, end);
    box_include(&look->view->box, end.at);
    return clear;
}

static ALWAYS_INLINE bool can_move(const struct moves *moves, int32_t cell, int way) {
    return moves_cost(moves, cell + moves->offsets[way]) &&
           (way < STRAIGHT_WAYS || (moves_cost(moves, cell + moves->offsets[way & 1]) &&
                                    moves_cost(moves, cell + moves->offsets[way >> 1])));
}

/* A diagonal spine's ribs go the two ways that it is made of; a vertical one's, right and left. */
static ALWAYS_INLINE bool walk_spine(const struct look *look, struct lookout here, int way,
                                     const int32_t clear[STRAIGHT_WAYS]) {
    const int one = way < STRAIGHT_WAYS ? 0 : way & 1, other = way < STRAIGHT_WAYS ? 1 : way >> 1;
    int32_t along_one = clear[one], along_other = clear[other];
    while (can_move(look->moves, maze_cell(look->moves->maze, here.at), way)) {
        if (!LIST_RESERVE(*look->nodes, 2)) return false;
        here = moved(look->moves, here, way, 1);
        look->view->work++;
        if (meet(look, here)) break;
        along_one = look_along(look, here, one, along_one);
        along_other = look_along(look, here, other, along_other);
    }
    box_include(&look->view->box, here.at);
    return true;
}

bool nm_look_around(const struct obstacles *obstacles, const struct pace *pace,
                    const int32_t *node_at, int32_t cell, edge_list *nodes, struct view *view) {
    const struct lookout source = {pace_point(pace, cell), 0};
    const struct look look = {obstacles, &pace->moves, node_at, nodes, view};
    const bool diagonals = pace->moves.diagonal;
    *view = (struct view){{source.at, source.at}, 1, false};
    if (!LIST_RESERVE(*nodes, STRAIGHT_WAYS)) return false;
    int32_t clear[STRAIGHT_WAYS] = {0};
    for (int way = 0; way < (diagonals ? STRAIGHT_WAYS : 2); way++)
        clear[way] = look_along(&look, source, way, INT32_MAX);
    if (!diagonals)
        return walk_spine(&look, source, 2, clear) && walk_spine(&look, source, 3, clear);
    return walk_spine(&look, source, 4, clear) && walk_spine(&look, source, 5, clear) &&
           walk_spine(&look, source, 6, clear) && walk_spine(&look, source, 7, clear);
}

int64_t nm_line_of_sight(const struct pace *pace, int32_t from, int32_t to) {
    const struct moves *moves = &pace->moves;
    const nm_point start = pace_point(pace, from), goal = pace_point(pace, to);
    const nm_point gap = {abs(goal.x - start.x), abs(goal.y - start.y)};
    const int across = goal.x < start.x, down = 2 + (goal.y < start.y);
    const int spine = moves->diagonal ? 2 * down + across : down;
    const int rib = moves->diagonal && gap.y > gap.x ? down : across;
    for (int32_t on_spine = moves->diagonal && gap.x < gap.y ? gap.x : gap.y; from != to;
         on_spine--) {
        int way = on_spine > 0 ? spine : rib;
        if (!can_move(moves, from, way)) return UNLIMITED;
        from += moves->offsets[way];
    }
    return moves_bound(moves, gap);
}
