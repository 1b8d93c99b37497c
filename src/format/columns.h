/* Which column of a list is which, from the names in its header. */
#ifndef NM_COLUMNS_H
#define NM_COLUMNS_H

#include "format/row.h"

/* An entry has x and y, or those of a start and then of a goal. */
enum { POINT_VALUES = 2, QUERY_VALUES = 4 };

struct columns {
    enum delimiter delimiter;
    size_t count;
    size_t of_value[QUERY_VALUES];
    bool has_timer;
    size_t of_timer;
    bool has_rivals; /* other columns could have been meant as coordinates */
};

enum header {
    NO_HEADER,
    UNCLEAR_HEADER, /* it puts rows first, but does not name each coordinate once */
    CLEAR_HEADER
};

/* Understands names such as x, sy, goal_x, y1, row and startCol. */
enum header nm_find_columns(const struct row *row, size_t values, struct columns *columns);

#endif
