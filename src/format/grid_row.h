/* One row of a grid: a word for each cell, or one word with a character for each. */
#ifndef NM_GRID_ROW_H
#define NM_GRID_ROW_H

#include "format/grid.h"

struct grid_row {
    size_t width;  /* of the rows so far, or 0. Reading stops once this row is longer */
    bool in_sheet; /* the file is a .csv or .tsv, where a number alone on its line is one cell */

    size_t length;
    bool is_packed;
    bool has_tabs, has_commas;
    /* Spacing that may hide a cell or a row. A line is 0 if there is none. */
    struct position doubled_tab, doubled_space, semicolon;
    bool ends_at_semicolon;
};

/* The most bytes to scan of a row's first word, where a character has up to four. */
static inline size_t longest_row(size_t width) {
    return width > 0 && width < NM_MAX_CELLS / 4 ? SHORT_WORD + 4 * width : NM_MAX_CELLS;
}

/* Adds the row that begins with `word`, and passes its end. */
bool nm_add_row(struct grid *grid, struct token word, struct grid_row *row);
/* For a row that is not as wide as the line `model`, or with 0 as a header says. */
bool nm_fail_row(struct grid *grid, const struct grid_row *row, struct position at, int64_t model);

#endif
