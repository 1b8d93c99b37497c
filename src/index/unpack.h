#ifndef NM_UNPACK_H
#define NM_UNPACK_H

#include "index/network_search.h"

/* Follows a way leg by leg, and if `wants_path` leaves its cells in the search's path. Clears *open
 * if avoided cells make it longer; the query then heeds more of them, and in the end all. */
bool nm_unpack_way(struct index_query *query, const struct way *way, bool wants_path, bool *open);

#endif
