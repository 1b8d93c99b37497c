#ifndef NM_ONE_TRIP_H
#define NM_ONE_TRIP_H

#include "search/search.h"

/* The best time for a trip with no index, by whichever search suits it, and if `wants_path` its
 * cells in search->path. It is GAVE_UP only if it `may_give_up`. False if there is no memory. */
bool nm_find_trip(struct search *search, const struct trip *trip, bool may_give_up, bool wants_path,
                  int64_t *ticks);

#endif
