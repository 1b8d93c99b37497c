/* The one test of what may be a title. To skip a row or an entry would lose it, so a line that is
 * mostly data is data with a slip in it, to be refused. */
#ifndef NM_TITLES_H
#define NM_TITLES_H

#include "read/pasted/row_stats.h"

/* What the lines below a title hold. The last two are as many values as their entries have. */
enum data { DIGITS, DRAWN, POINTS = 2, QUERIES = 4 };

bool nm_may_be_title(const struct line *line, enum data data);

#endif
