/* The judges' formats, hdu and luogu: a size, then that many cells, laid out in any way. */
#ifndef NM_SIZED_H
#define NM_SIZED_H

#include "read/cells/grid.h"

struct case_count {
    int64_t read, promised;
};

/* A line of a case that does not hold one row. */
struct odd_line {
    int64_t line, cells, row_length;
};

struct sized_cases {
    bool is_counted;         /* as in hdu */
    bool has_sound_case;     /* one with even rows, a start and an exit has been read */
    struct odd_line suspect; /* may have put the numbers out of step; line 0 if none */
};

bool nm_read_case_count(struct scanner *scanner, struct case_count *cases);
/* Reads one case into the grid. False at the end of the text, and on an error. */
bool nm_read_sized_case(struct grid *grid, struct case_count cases, struct sized_cases *sized);
/* Adds the suspect line, if any, to an error. */
void nm_explain_sized_error(struct messages *messages, const struct sized_cases *sized);
/* Returns false at the end of the text, with an error if `what` is due or a count promised it. */
bool nm_end_cases(struct messages *messages, struct case_count cases, struct token end,
                  nm_phrase what, bool is_due);

#endif
