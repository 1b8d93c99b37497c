/* The grid. A cell is an index into rows that each end in one extra wall, with a row of walls above
 * and below, so a search never tests for the edge. */
#ifndef NM_MAZE_H
#define NM_MAZE_H

#include "nightmare.h"

enum { CELL_OPEN = 1, CELL_RESET = 2, CELL_EXIT = 4, CELL_STOP = 8, CELL_FLAG_VALUES = 16 };
enum { NO_CELL = -1, TERRAIN_KINDS = 256 };

/* A rectangle, with both corners in it. */
struct box {
    nm_point low, high;
};

/* Both arrays are laid out as the maze's cells are. */
struct terrain {
    uint8_t *kinds;  /* kept under walls too, for when they open */
    uint8_t *ground; /* the same, but 0 for a wall */
    int32_t open_cells[TERRAIN_KINDS];
    int highest; /* no cell has had a higher kind */
    uint8_t storage[];
};

struct nm_maze {
    int32_t width, height, stride;
    int32_t start;
    int32_t exit_count, reset_count, stop_count;
    struct box exits;        /* holds them all, if there are any, and perhaps more */
    uint64_t revision;       /* counts changes to walls, resets and terrain */
    struct terrain *terrain; /* NULL while every cell has kind 1 */
    uint8_t *cells;          /* CELL_ flags; the top row of walls lies before it */
    uint8_t storage[];
};

/* As nm_maze_new, for which a 5 is more likely a mistake than a stop. */
nm_status nm_maze_of_cells(int32_t width, int32_t height, const uint8_t *cells, nm_cell highest,
                           nm_maze **maze);

static inline bool maze_contains(const nm_maze *maze, nm_point at) {
    return at.x >= 0 && at.y >= 0 && at.x < maze->width && at.y < maze->height;
}

static inline int32_t maze_cell(const nm_maze *maze, nm_point at) {
    return at.y * maze->stride + at.x;
}

static inline nm_point maze_point(const nm_maze *maze, int32_t cell) {
    return (nm_point){cell % maze->stride, cell / maze->stride};
}

/* The length of an array with an entry for every cell that can be open. */
static inline size_t maze_span(const nm_maze *maze) {
    return (size_t)maze->height * (size_t)maze->stride;
}

/* The walls before the first cell, and as many after the last row: a row and a corner. */
static inline size_t maze_border(const nm_maze *maze) { return (size_t)maze->stride + 1; }

static inline struct box maze_box(const nm_maze *maze) {
    return (struct box){{0, 0}, {maze->width - 1, maze->height - 1}};
}

/* To the range from 0 to size - 1. */
static inline int32_t clamp(int64_t value, int32_t size) {
    return (int32_t)(value < 0 ? 0 : value < size ? value : size - 1);
}

/* By a cell on each side, even past the maze. */
static inline struct box box_widened(struct box box) {
    return (struct box){{box.low.x - 1, box.low.y - 1}, {box.high.x + 1, box.high.y + 1}};
}

static inline void box_include(struct box *box, nm_point at) {
    if (at.x < box->low.x) box->low.x = at.x;
    if (at.y < box->low.y) box->low.y = at.y;
    if (at.x > box->high.x) box->high.x = at.x;
    if (at.y > box->high.y) box->high.y = at.y;
}

/* How many columns and rows lie between a point and a box. */
static inline nm_point box_gap(struct box box, nm_point at) {
    int32_t x = box.low.x - at.x > at.x - box.high.x ? box.low.x - at.x : at.x - box.high.x;
    int32_t y = box.low.y - at.y > at.y - box.high.y ? box.low.y - at.y : at.y - box.high.y;
    return (nm_point){x > 0 ? x : 0, y > 0 ? y : 0};
}

/* Keeps the terrain's ground and counts true after a change to a cell's flags or kind. */
static inline void maze_refresh_ground(nm_maze *maze, int32_t cell) {
    struct terrain *terrain = maze->terrain;
    terrain->open_cells[terrain->ground[cell]]--;
    terrain->ground[cell] = maze->cells[cell] ? terrain->kinds[cell] : 0;
    terrain->open_cells[terrain->ground[cell]]++;
}

#endif
