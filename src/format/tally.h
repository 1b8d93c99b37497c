/* What a row of a list is made of, for telling entries from titles and headers. */
#ifndef NM_TALLY_H
#define NM_TALLY_H

#include "format/row.h"

struct tally {
    size_t digits, numbers;
    size_t values, longest_run; /* of values */
    size_t missing;             /* words such as NA */
    bool is_binary;
};

struct tally nm_tally(const struct row *row);
/* One number, bare or dressed as in (4 or x=4, but not the end of a name such as x1. */
bool nm_is_value(struct token word);
/* Whether the words are 0, 1, 2 and so on, as pandas names columns by default. */
bool nm_counts_from_zero(const struct row *row);

#endif
