/* The formats of the Moving AI benchmarks. The calls return false after an error. */
#ifndef NM_MOVINGAI_H
#define NM_MOVINGAI_H

#include "read/cells/grid.h"
#include "read/lists/entries.h"

/* `type octile`, `height H`, `width W`, `map`, and the rows. */
bool nm_read_movingai_map(struct grid *grid);
/* A file holds one map. */
bool nm_end_movingai_map(struct grid *grid);

/* A scenario is `version 1`, then lines of `bucket map width height sx sy gx gy length`. The oldest
 * have no version, and no width or height. */
bool nm_read_scenario_header(struct list *list);
/* Whether the row is a line of a scenario, and if so whether it gives the map's size. */
bool nm_is_scenario_line(const struct row *row, bool *has_size);
bool nm_read_scenario_line(struct list *list, struct list_entry *entry);

#endif
