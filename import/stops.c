/* What makes an errand's stops, for every front end. */
#include "user_points.h"

#include <stdlib.h>

static nm_status refuse(struct kept_phrase *fault, nm_phrase phrase) {
    keep_phrase(fault, phrase);
    return NM_ERROR_ARGUMENT;
}

nm_status nmi_gather_stops(const nm_maze *maze, nm_errand *errand, nm_point **stops,
                           struct kept_phrase *fault) {
    const size_t listed = errand->stop_count, own = nm_maze_list(maze, NM_STOP, NULL, 0);
    *stops = NULL;
    if (own && listed && !errand->any_order)
        return refuse(fault,
                      SAY("stops_mixed", "the map's own stops have no order, so others need {0}",
                          OPTION("any-order")));
    if (errand->any_order && !own && !listed)
        return refuse(fault,
                      SAY("no_stops", "{0} needs stops, and there are none", OPTION("any-order")));
    errand->any_order |= own > 0;
    if (errand->any_order && listed + own > NM_MAX_UNORDERED_STOPS)
        return refuse(fault, SAY("too_many_stops",
                                 "expected at most {0} stops in any order, found {1}; a list of "
                                 "any length can be visited in its own order",
                                 NUMBER(NM_MAX_UNORDERED_STOPS), NUMBER(listed + own)));
    if (!own) return NM_OK;
    *stops = malloc((listed + own) * sizeof **stops);
    if (!*stops) return NM_ERROR_MEMORY;
    if (listed) memcpy(*stops, errand->stops, listed * sizeof **stops);
    errand->stop_count += nm_maze_list(maze, NM_STOP, *stops + listed, own);
    errand->stops = *stops;
    return NM_OK;
}
