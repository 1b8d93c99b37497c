#ifndef NM_TOUR_H
#define NM_TOUR_H

#include "plan/places.h"

/* The best time for an errand with no lost stop, or NM_NO_ESCAPE, and if `wants_path` its cells in
 * the search's path. False if there is no memory. */
bool nm_find_tour(struct places *places, bool wants_path, int64_t *ticks);

#endif
