#ifndef NM_WALK_H
#define NM_WALK_H

#include "index/crossing.h"

/* Follows a way leg by leg, and if `wants_path` leaves its cells in the search's path. Clears *open
 * if avoided cells make it longer; the query then heeds more of them, and in the end all. */
bool nm_walk_way(struct query *query, const struct way *way, bool wants_path, bool *open);

#endif
