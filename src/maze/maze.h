/* The grid. A cell is an index into rows that each end in one extra wall, with a row of walls above
 * and below, so a search never tests for the edge. */
#ifndef NM_MAZE_H
#define NM_MAZE_H

#include "nightmare.h"

enum { CELL_OPEN = 1, CELL_RESET = 2, CELL_EXIT = 4 };
enum { NO_CELL = -1 };

struct nm_maze {
    int32_t width, height, stride;
    int32_t start;
    int32_t exit_count;
    uint64_t revision; /* counts changes to walls and resets, which outdate an index */
    uint8_t *cells;    /* CELL_ flags; the top row of walls lies before it */
    uint8_t storage[];
};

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

#define MAZE_MOVES(maze)                                                                           \
    { 1, -1, (maze)->stride, -(maze)->stride }

#endif
