/* The row and column labels that pandas and R write around a grid or a list. */
#ifndef NM_TABLE_LABELS_H
#define NM_TABLE_LABELS_H

#include "read/lists/row.h"
#include "read/pasted/document.h"

enum label_kind {
    NO_LABELS,
    LABELS_OR_CELLS, /* 0,1,2: the labels that pandas gives by default, and a fair first row */
    LABELS_LIKELY,
    LABELS_CERTAIN
};

struct labels {
    enum label_kind kind; /* of the line that the scanner stands before */
    size_t row_words;     /* that label each row below it */
    bool is_drawn;        /* the first row under the labels */
};

struct labels nm_find_labels(struct document *document);
struct labels nm_labels_in_row(const struct row *row);
/* Passes over any column labels, and returns how many words label each row. */
size_t nm_skip_labels(struct document *document);

#endif
