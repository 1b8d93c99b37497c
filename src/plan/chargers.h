/* A trip on open, level ground, as a search among its resets. Each leg is measured by jumps, which
 * visit only corners, where labels would send a wave of cells from each reset. */
#ifndef NM_CHARGERS_H
#define NM_CHARGERS_H

#include "search/search.h"

/* As nm_search_trip. It declines where that is likely to be quicker, unless it `has_given_up`. */
enum outcome nm_search_among_resets(struct search *search, const struct trip *trip,
                                    bool has_given_up, bool wants_path, int64_t *ticks);

#endif
