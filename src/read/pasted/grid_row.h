/* One row of a grid: a word for each cell, or one word with a character for each. */
#ifndef NM_GRID_ROW_H
#define NM_GRID_ROW_H

#include "read/cells/grid.h"

struct grid_row {
    size_t width;  /* of the rows so far, or 0. Reading stops once this row is longer */
    bool in_sheet; /* the file is a .csv or .tsv, where a number alone on its line is one cell */

    size_t length;
    bool is_packed;
    bool has_tabs, has_commas, has_semicolons;
    /* Spacing that may hide a cell, a row or a fraction. A line is 0 if there is none. */
    struct position doubled_tab, doubled_space, semicolon, comma;
    bool ends_at_semicolon;
};

/* Adds the row that begins with `word`, and passes its end. */
bool nm_add_row(struct grid *grid, struct token word, struct grid_row *row);

#endif
