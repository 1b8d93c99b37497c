/* Quick proofs that avoided cells are not in the way. There must be some. */
#ifndef NM_AVOIDED_H
#define NM_AVOIDED_H

#include "maze/moves.h"

/* The box may reach beyond the maze. */
bool nm_avoids_in_box(const struct moves *moves, struct box box);
/* False if no path of so many ticks between the points can enter or brush an avoided cell. */
bool nm_avoids_near_leg(const struct moves *moves, nm_point from, nm_point to, int64_t ticks);

#endif
