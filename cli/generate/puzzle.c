#include "generate/puzzle.h"

#include "output.h"

#include <string.h>

void add_puzzles(struct puzzles *list, const struct puzzle *items, size_t count) {
    list->items = enlarge(list->items, &list->capacity, list->count + count, sizeof *items);
    if (count) memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
}

void set_puzzles(struct puzzles *list, const struct puzzle *items, size_t count) {
    list->count = 0;
    add_puzzles(list, items, count);
}

void add_puzzle_text(struct text *text, const struct puzzle *puzzle) {
    char bytes[4 + 2 * PUZZLE_SIDE * PUZZLE_SIDE] = {(char)('0' + puzzle->rows), ' ',
                                                     (char)('0' + puzzle->columns), '\n'};
    size_t length = 4;
    for (int y = 0; y < puzzle->rows; y++)
        for (int x = 0; x < puzzle->columns; x++) {
            bytes[length++] = (char)('0' + puzzle->cells[y][x]);
            bytes[length++] = x + 1 < puzzle->columns ? ' ' : '\n';
        }
    text_add_bytes(text, bytes, length);
}

void add_input_text(struct text *text, const struct judge *judge, const struct puzzle *items,
                    size_t count) {
    if (judge->has_count) text_format(text, "%zu\n", count);
    for (size_t i = 0; i < count; i++) add_puzzle_text(text, &items[i]);
}

void add_output_text(struct text *text, nm_solver *solver, const struct puzzle *items,
                     size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_add_number(text, puzzle_minutes(solver, &items[i], NULL));
        text_add(text, "\n");
    }
}

nm_point puzzle_find(const struct puzzle *puzzle, nm_cell cell) {
    for (int y = 0; y < puzzle->rows; y++)
        for (int x = 0; x < puzzle->columns; x++)
            if (puzzle->cells[y][x] == cell) return (nm_point){x, y};
    return (nm_point){0, 0};
}

struct puzzle puzzle_transposed(const struct puzzle *puzzle) {
    struct puzzle turned = {.rows = puzzle->columns, .columns = puzzle->rows};
    for (int y = 0; y < puzzle->rows; y++)
        for (int x = 0; x < puzzle->columns; x++) turned.cells[x][y] = puzzle->cells[y][x];
    return turned;
}

struct puzzle puzzle_upside_down(const struct puzzle *puzzle) {
    struct puzzle turned = *puzzle;
    for (int y = 0; y < puzzle->rows; y++)
        memcpy(turned.cells[y], puzzle->cells[puzzle->rows - 1 - y], PUZZLE_SIDE);
    return turned;
}

nm_maze *puzzle_maze(const struct puzzle *puzzle) {
    uint8_t cells[PUZZLE_SIDE * PUZZLE_SIDE], *row = cells;
    for (int y = 0; y < puzzle->rows; y++, row += puzzle->columns)
        memcpy(row, puzzle->cells[y], PUZZLE_SIDE);
    nm_maze *maze;
    must(nm_maze_new(puzzle->columns, puzzle->rows, cells, &maze));
    return maze;
}

int puzzle_minutes(nm_solver *solver, const struct puzzle *puzzle, const nm_rules *rules) {
    nm_maze *maze = puzzle_maze(puzzle);
    int64_t minutes;
    nm_status status = nm_solve(solver, maze, rules, &minutes);
    nm_maze_free(maze);
    must(status);
    return (int)minutes;
}

int count_revisits(const nm_solver *solver) {
    size_t count;
    const nm_step *steps = nm_solver_route(solver, &count);
    bool passed[PUZZLE_SIDE][PUZZLE_SIDE] = {0};
    int revisits = 0;
    for (size_t i = 0; i < count; i++) {
        revisits += passed[steps[i].at.y][steps[i].at.x];
        passed[steps[i].at.y][steps[i].at.x] = true;
    }
    return revisits;
}

int cells_in(const struct puzzles *cases) {
    int cells = 0;
    for (size_t i = 0; i < cases->count; i++) cells += puzzle_area(&cases->items[i]);
    return cells;
}
