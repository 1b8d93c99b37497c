/* A count or a size above a drawing or a grid of costs. Their rows tell where they end, so these
 * lines are not needed, but they are checked: a wrong one shows that something is lost. */
#ifndef NM_SIZE_LINE_H
#define NM_SIZE_LINE_H

#include "read/pasted/document.h"

struct size_line {
    struct position at;
    int64_t numbers[2];
    size_t count; /* 2 for a size; 1 for a number of rows or of cases; 0 for no such line */
};

/* Passes over headings and these lines. False if no maze follows, which may be an error. */
bool nm_read_size_lines(struct document *document, struct size_line *size);
bool nm_check_size_line(struct document *document, const struct size_line *size);

/* Pages give the two numbers in either order. */
static inline bool is_size_of(const struct size_line *size, const struct grid *grid) {
    const int64_t *sides = size->numbers;
    return size->count == 2 && ((sides[0] == grid->height && sides[1] == grid->width) ||
                                (sides[1] == grid->height && sides[0] == grid->width));
}

#endif
