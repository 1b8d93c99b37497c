/* Where a user's point may be, by what it is for. It is not installed. */
#ifndef IMPORT_USER_POINTS_H
#define IMPORT_USER_POINTS_H

#include "user_options.h"

enum point_use {
    AS_CELL,             /* to look at or to edit, so never snapped */
    AS_OBSTACLE,         /* the same, but a sensor's may well be off the map */
    AS_END,              /* of a trip, whose answer tells of a wall */
    AS_LISTED_END,       /* of a query in a file, where nothing else would */
    AS_GOAL_TO_APPROACH, /* may be closed */
    AS_MARK,             /* an edit, which may open a wall */
    AS_MARK_ON_FLOOR,
    POINT_USES
};

enum point_verdict { POINT_FINE, POINT_SNAPPED, POINT_CLOSED, POINT_LEFT_OUT, POINT_REFUSED };

struct placed_point {
    nm_point cell;
    nm_placement placement;
    enum point_verdict verdict;
};

/* As nm_map_place or, if x is NULL, as nm_map_place_cell from point->cell. `note` may be NULL. */
nm_status nmi_place(const nm_map *map, const char *x, const char *y, enum point_use use,
                    struct placed_point *point, struct kept_phrase *note);

/* Makes the errand's stops the listed ones and then the maze's own, in an array for the caller to
 * free. NM_ERROR_ARGUMENT comes with a `fault`. */
nm_status nmi_gather_stops(const nm_maze *maze, nm_errand *errand, nm_point **stops,
                           struct kept_phrase *fault);

#endif
