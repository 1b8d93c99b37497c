/* The cells of the maze being read. The calls return false after an error. */
#ifndef NM_GRID_H
#define NM_GRID_H

#include "read/cells/alphabet.h"
#include "read/text/scanner.h"

struct grid {
    struct scanner *scanner;
    struct alphabet alphabet;
    unsigned ignored;

    LIST(uint8_t) cells, costs; /* costs only if the alphabet has any */
    int32_t width, height;
    struct position begins, start; /* start.line is 0 until one is met */
    bool has_exit, has_marks;      /* marks that are ignored count in the second */
};

/* The most bytes to scan of a row's first word, where a character has up to four. */
static inline size_t longest_row(size_t width) {
    return width > 0 && width < NM_MAX_CELLS / 4 ? SHORT_WORD + 4 * width : NM_MAX_CELLS;
}

void nm_clear_grid(struct grid *grid);
bool nm_add_cell(struct grid *grid, struct token word);
/* Adds a cell for each of a word's characters. */
bool nm_add_characters(struct grid *grid, struct token word);
/* Adds up to `most` further cells of the line while they are clean, and returns how many. A large
 * grid is read nine times as fast for it. It leaves marks, and all that needs a message, to the
 * calls above. */
size_t nm_add_clean_cells(struct grid *grid, size_t most);
/* Lays rows of these lengths out at the grid's width, filled up with the meaning of a space. */
bool nm_pad_rows(struct grid *grid, const size_t *lengths);

/* For a row that is not as wide as the line `model`, or with 0 as a header says. */
bool nm_fail_row(struct grid *grid, size_t length, struct position at, int64_t model);

/* Reads a height or a width. */
bool nm_read_side(struct grid *grid, struct token token, nm_phrase what, int32_t *side);
bool nm_check_size(struct grid *grid, struct position at);
bool nm_make_maze(struct grid *grid, nm_maze **maze);

#endif
