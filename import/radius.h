/* The margin that a round robot cannot enter. */
#ifndef IMPORT_RADIUS_H
#define IMPORT_RADIUS_H

#include "layers.h"

/* Makes NM_KIND_MARGIN of each open cell whose squared distance, in cells, from a closed cell or
 * one beyond the edge is at most `squared_radius`. O(cells), and two bytes a cell. */
nm_status nmi_close_margin(struct layers *layers, int64_t squared_radius);

#endif
