/* A group is a set of resets within which each can reach every other, by legs within a range. */
#ifndef NM_GROUPS_H
#define NM_GROUPS_H

#include "search/search.h"

/* Lists the group of a reset in search->cells, and leaves in search->from_sources each cell's
 * distance from the nearest reset that the group can reach. False if there is no memory. */
bool nm_find_group(struct search *search, const struct moves *moves, int32_t reset, int64_t range);

#endif
