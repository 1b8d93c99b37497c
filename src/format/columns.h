/* What the words of a list's header say about the order of its columns. */
#ifndef NM_COLUMNS_H
#define NM_COLUMNS_H

#include "format/scanner.h"

enum { MOST_AXES = 16 };

struct columns {
    char axes[MOST_AXES + 1]; /* x or y for each word that names one */
    size_t count;
    bool goal_first;
    bool after_goal; /* the word before named the goal */
};

/* Notes a name such as x, sy, goal_x, y1, row or startCol. */
void nm_note_column_name(struct columns *columns, struct token word);
/* Fails if the names put an entry of that many fields in another order than x,y or sx,sy,gx,gy. */
bool nm_check_column_order(struct scanner *scanner, struct position at,
                           const struct columns *columns, size_t fields);

#endif
