/* Which column of a list is which, from the names in its header. */
#ifndef NM_COLUMN_NAMES_H
#define NM_COLUMN_NAMES_H

#include "read/lists/entries.h"

struct header_doubts {
    bool has_rivals; /* other columns could have been meant as coordinates */
};

enum header {
    NO_HEADER,
    UNCLEAR_HEADER, /* it puts rows first, but does not name each coordinate once */
    CLEAR_HEADER
};

/* Understands names such as x, sy, goal_x, y1, row and startCol. */
enum header nm_find_columns(const struct row *row, size_t values, struct columns *columns,
                            struct header_doubts *doubts);

#endif
