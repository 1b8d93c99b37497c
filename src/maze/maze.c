#include "maze/maze.h"

#include <stdlib.h>
#include <string.h>

enum { SHORT_ROW = 16 };

static const uint8_t flags_of[] = {
    [NM_WALL] = 0,
    [NM_FLOOR] = CELL_OPEN,
    [NM_START] = CELL_OPEN,
    [NM_EXIT] = CELL_OPEN | CELL_EXIT,
    [NM_RESET] = CELL_OPEN | CELL_RESET,
    [NM_STOP] = CELL_OPEN | CELL_STOP,
};

/* Most rows of a large map are only walls and floor, whose flags equal their values. */
static bool is_bare(const uint8_t *cells, int32_t width) {
    uint8_t bits = 0;
    for (int32_t x = 0; x < width; x++) bits |= cells[x];
    return bits <= NM_FLOOR;
}

static void count_exit(nm_maze *maze, nm_point at) {
    if (maze->exit_count++ == 0) maze->exits = (struct box){at, at};
    box_include(&maze->exits, at);
}

static bool fill_row(nm_maze *maze, int32_t y, const uint8_t *cells, nm_cell highest) {
    int32_t first = y * maze->stride, width = maze->width, resets = 0;
    uint8_t *row = maze->cells + first;
    if (width > SHORT_ROW && is_bare(cells, width)) {
        memcpy(row, cells, (size_t)width);
        return true;
    }
    for (int32_t x = 0; x < width; x++) {
        uint8_t cell = cells[x];
        if (cell > highest) return false;
        if (cell == NM_STOP) maze->stop_count++;
        if (cell == NM_START) {
            if (maze->start != NO_CELL) return false;
            maze->start = first + x;
        }
        if (cell == NM_EXIT) count_exit(maze, (nm_point){x, y});
        resets += cell == NM_RESET;
        row[x] = flags_of[cell];
    }
    maze->reset_count += resets;
    return true;
}

nm_status nm_maze_new(int32_t width, int32_t height, const uint8_t *cells, nm_maze **maze) {
    return nm_maze_of_cells(width, height, cells, NM_RESET, maze);
}

nm_status nm_maze_of_cells(int32_t width, int32_t height, const uint8_t *cells, nm_cell highest,
                           nm_maze **maze) {
    *maze = NULL;
    if (width < 1 || height < 1 || width > NM_MAX_CELLS / height) return NM_ERROR_ARGUMENT;
    size_t stride = (size_t)width + 1;
    nm_maze *made = calloc(1, sizeof *made + stride * ((size_t)height + 2) + 2);
    if (!made) return NM_ERROR_MEMORY;
    made->width = width;
    made->height = height;
    made->stride = width + 1;
    made->start = NO_CELL;
    made->cells = made->storage + maze_border(made);
    for (int32_t y = 0; y < height; y++) {
        if (!cells) {
            memset(made->cells + (size_t)y * stride, CELL_OPEN, (size_t)width);
        } else if (!fill_row(made, y, cells + (size_t)y * (size_t)width, highest)) {
            free(made);
            return NM_ERROR_ARGUMENT;
        }
    }
    *maze = made;
    return NM_OK;
}

void nm_maze_free(nm_maze *maze) {
    if (maze) free(maze->terrain);
    free(maze);
}

int32_t nm_maze_width(const nm_maze *maze) { return maze->width; }
int32_t nm_maze_height(const nm_maze *maze) { return maze->height; }

nm_status nm_maze_set(nm_maze *maze, nm_point at, nm_cell cell) {
    if (!maze_contains(maze, at) || (unsigned)cell > NM_STOP) return NM_ERROR_ARGUMENT;
    int32_t place = maze_cell(maze, at);
    bool replaces = cell == NM_WALL || cell == NM_FLOOR;
    uint8_t before = maze->cells[place];
    uint8_t after = (uint8_t)(flags_of[cell] | (replaces ? 0 : before));
    if (replaces && maze->start == place) maze->start = NO_CELL;
    if (cell == NM_START) maze->start = place;
    if (after & ~before & CELL_EXIT) count_exit(maze, at);
    if (before & ~after & CELL_EXIT) maze->exit_count--;
    maze->reset_count += ((after & CELL_RESET) != 0) - ((before & CELL_RESET) != 0);
    maze->stop_count += ((after & CELL_STOP) != 0) - ((before & CELL_STOP) != 0);
    if ((before ^ after) & (CELL_OPEN | CELL_RESET)) maze->revision++;
    maze->cells[place] = after;
    if (maze->terrain) maze_refresh_ground(maze, place);
    return NM_OK;
}

bool nm_maze_has(const nm_maze *maze, nm_point at, nm_cell cell) {
    if (!maze_contains(maze, at)) return cell == NM_WALL;
    int32_t place = maze_cell(maze, at);
    switch (cell) {
    case NM_WALL: return maze->cells[place] == 0;
    case NM_FLOOR: return maze->cells[place] != 0;
    case NM_START: return place == maze->start;
    case NM_EXIT: return maze->cells[place] & CELL_EXIT;
    case NM_RESET: return maze->cells[place] & CELL_RESET;
    case NM_STOP: return maze->cells[place] & CELL_STOP;
    }
    return false;
}

size_t nm_maze_list(const nm_maze *maze, nm_cell cell, nm_point *points, size_t capacity) {
    const size_t count = (size_t)(cell == NM_EXIT    ? maze->exit_count
                                  : cell == NM_RESET ? maze->reset_count
                                  : cell == NM_STOP  ? maze->stop_count
                                                     : 0);
    size_t stored = 0;
    for (int32_t place = 0; stored < count && stored < capacity; place++)
        if (maze->cells[place] & flags_of[cell] & ~CELL_OPEN)
            points[stored++] = maze_point(maze, place);
    return count;
}

bool nm_maze_start(const nm_maze *maze, nm_point *start) {
    if (maze->start == NO_CELL) return false;
    *start = maze_point(maze, maze->start);
    return true;
}
