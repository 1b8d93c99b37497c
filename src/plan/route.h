/* From the cells of a best path to what a caller is given. All return false if there is no memory.
 */
#ifndef NM_ROUTE_H
#define NM_ROUTE_H

#include "plan/places.h"

/* A step of the path at which a stop is visited, or a refill is needed. */
struct event {
    size_t step;
    int32_t stop; /* NM_NO_STOP for a refill */
};

/* In the order of their steps, and on one step, stops first. */
typedef LIST(struct event) event_list;
typedef LIST(nm_waypoint) waypoint_list;

/* Each stop at its first visit, and the fewest refills with which the path keeps to the rules. */
bool nm_find_events(struct search *search, const struct trip *trip, struct stops stops,
                    event_list *events);
/* Takes turns out of the path, between its events, without changing its time or its number of
 * steps. */
void nm_straighten_path(cell_list *path, const struct moves *moves, const event_list *events);
/* The events are needed only under a wait. */
bool nm_time_path(const struct search *search, const struct trip *trip, const event_list *events,
                  step_list *steps);
bool nm_list_waypoints(const step_list *steps, const struct trip *trip, const event_list *events,
                       waypoint_list *waypoints);

#endif
