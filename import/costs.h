/* A grid of costs from a file of its own. */
#ifndef IMPORT_COSTS_H
#define IMPORT_COSTS_H

#include "layers.h"

/* The costs are the image's greys, with 0 for closed. nmi_image_free follows, whatever the result.
 */
nm_status nmi_read_costs(const char *path, struct report *report, struct image *costs);
nm_status nmi_apply_costs(const struct image *costs, struct report *report, struct layers *layers);

/* Whether they are of the maze's size and close none of its marks, so that nothing need be said. */
bool nmi_costs_suit(const struct image *costs, const nm_maze *maze);

#endif
