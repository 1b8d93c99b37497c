#include "index/subgoals.h"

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
    edge_list *stops; /* for now each holds a cell, which may be closed, in place of a node */
    struct ground_read *view;
};

/* There must be room. */
static ALWAYS_INLINE void note_stop(const struct look *look, struct runner there, bool counts) {
    look->stops->items[look->stops->count] =
        (struct edge){maze_cell(look->moves->maze, there.at),
                      there.ticks > LONGEST_EDGE ? LONGEST_EDGE + 1 : (int32_t)there.ticks};
    look->stops->count += counts;
}

/* Looks along a rib for at most `most` cells, and returns how many were clear. */
static ALWAYS_INLINE int32_t look_along(const struct look *look, struct runner from, int way,
                                        int32_t most) {
    const nm_maze *maze = look->moves->maze;
    int32_t clear = way_shifts[way].x ? clear_bits(look->obstacles->by_rows, row_bit(maze, from.at),
                                                   way % 2 == 0, most)
                                      : clear_bits(look->obstacles->by_columns,
                                                   column_bit(maze, from.at), way % 2 == 0, most);
    struct runner end = run_on(look->moves, from, way, clear + 1);
    note_stop(look, end, clear < most);
    box_include(&look->view->box, end.at);
    return clear;
}

/* A diagonal spine's ribs go the two ways that it is made of; a vertical one's, right and left. */
static ALWAYS_INLINE bool walk_spine(const struct look *look, struct runner here, int way,
                                     const int32_t clear[STRAIGHT_WAYS]) {
    const nm_maze *maze = look->moves->maze;
    const int one = way < STRAIGHT_WAYS ? 0 : way & 1, other = way < STRAIGHT_WAYS ? 1 : way >> 1;
    int32_t along_one = clear[one], along_other = clear[other];
    while ((along_one && along_other) ||
           passes_corner(look->moves, maze_cell(maze, here.at), way)) {
        if (!LIST_RESERVE(*look->stops, 2)) return false;
        here = run_on(look->moves, here, way, 1);
        look->view->work++;
        if (here.at.y < 0 || here.at.y == maze->height) break;
        size_t bit = row_bit(maze, here.at);
        if (look->obstacles->by_rows[bit / WORD] >> bit % WORD & 1) {
            note_stop(look, here, true);
            break;
        }
        along_one = look_along(look, here, one, along_one);
        along_other = look_along(look, here, other, along_other);
    }
    box_include(&look->view->box, here.at);
    return true;
}

/* This is done last, and with no branch, so that the loads overlap. */
static void keep_nodes(const struct look *look, const int32_t *node_at, size_t first) {
    const nm_maze *maze = look->moves->maze;
    const uint32_t span = (uint32_t)maze_span(maze);
    struct edge *stops = look->stops->items;
    size_t count = first;
    bool overflowed = false;
    for (size_t i = first; i < look->stops->count; i++) {
        struct edge stop = stops[i];
        int32_t number = node_at[(uint32_t)stop.node < span ? stop.node : maze->width];
        stops[count] = (struct edge){number - 1, stop.length};
        count += number > 0;
        overflowed |= stop.length > LONGEST_EDGE;
    }
    look->stops->count = count;
    look->view->overflowed = overflowed;
}

bool nm_find_subgoals_near(const struct obstacles *obstacles, const struct move_costs *costs,
                           const int32_t *node_at, int32_t cell, edge_list *nodes,
                           struct ground_read *view) {
    const struct runner source = {quick_point(costs, cell), 0};
    struct ground_read seen = {{source.at, source.at}, 1, false};
    const struct look look = {obstacles, &costs->moves, nodes, &seen};
    const bool diagonals = costs->moves.diagonal;
    const size_t first = nodes->count;
    if (!LIST_RESERVE(*nodes, STRAIGHT_WAYS)) return false;
    int32_t clear[STRAIGHT_WAYS] = {0};
    for (int way = 0; way < (diagonals ? STRAIGHT_WAYS : 2); way++)
        clear[way] = look_along(&look, source, way, INT32_MAX);
    bool done = diagonals
                    ? walk_spine(&look, source, 4, clear) && walk_spine(&look, source, 5, clear) &&
                          walk_spine(&look, source, 6, clear) && walk_spine(&look, source, 7, clear)
                    : walk_spine(&look, source, 2, clear) && walk_spine(&look, source, 3, clear);
    keep_nodes(&look, node_at, first);
    *view = seen;
    return done;
}
