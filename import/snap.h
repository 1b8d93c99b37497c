/* The way out of the radius's margin. */
#ifndef IMPORT_SNAP_H
#define IMPORT_SNAP_H

#include "map.h"

/* The open cell that is the shortest walk from `from`, over open and margin cells whatever they
 * cost, within `limit` units of map->walk. Among equals it is the closest in a straight line, and
 * then the first row by row. found->minute is the walk's length, or NM_NO_ESCAPE. */
nm_status nmi_nearest_open(const nm_map *map, nm_point from, int64_t limit, nm_step *found);

#endif
