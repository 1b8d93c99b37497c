/* The cells that a walker can reach, and the routes to them. */
#ifndef NM_REACH_H
#define NM_REACH_H

#include "search/search.h"

/* A zeroed one is empty. It outlives the maze, but not the next use of its search. */
struct reach {
    step_list cells;
    step_list labels; /* one for each step of the search's trail, if routes are wanted */
    /* For each listed cell its first label. Other cells hold anything, so it is never cleared. */
    struct stamps firsts;
    int32_t width, height, stride;
};

/* `details` are NM_WANT_ flags. These return false if there is no memory. */
bool nm_search_reach(struct search *search, const struct trip *trip, int64_t most_ticks,
                     unsigned details, struct reach *reach);
/* Leaves `route` empty if the cell is not listed. */
bool nm_trace_reach(const struct search *search, const struct reach *reach, nm_point at,
                    step_list *route);

#endif
