/* The searches that need no preparation, and their memory. Those that return bool give false if
 * there is no memory. Times are in ticks, or NM_NO_ESCAPE. */
#ifndef NM_SEARCH_H
#define NM_SEARCH_H

#include "search/distances.h"
#include "search/labels.h"
#include "search/plain.h"

/* A zeroed one is empty. Each part takes memory only once it is used. */
struct search {
    struct plain_search plain;
    struct label_search labels;
    struct distances to_resets, to_goals, from_sources;
    cell_list path; /* the last route, from its start */
    int64_t work;   /* cells visited; searches only add to it */
};

/* Of a search that may leave a trip to another. */
enum outcome { ANSWERED, DECLINED, OUT_OF_MEMORY };

void nm_search_free(struct search *search);

/* The best time for a trip from an open start, and if `wants_path` its cells in search->path. Where
 * resets make that slow, it is GAVE_UP. */
bool nm_search_trip(struct search *search, const struct trip *trip, bool wants_path,
                    int64_t *ticks);
/* Goes on from there, beginning with passes over the whole map. It never gives up. */
bool nm_search_with_guide(struct search *search, const struct trip *trip, bool wants_path,
                          int64_t *ticks);
/* The cell nearest to any of the points on which the trip may end, the soonest among equals, or
 * NO_CELL. */
bool nm_find_nearest(struct search *search, const struct trip *trip, const nm_point *points,
                     size_t count, int32_t *cell);

/* A shortest path, timer aside, unless it takes more than `limit`. If `extends_path`, the cells
 * after `from` are appended to search->path, which must end there. */
bool nm_search_leg(struct search *search, const struct moves *moves, int32_t from, int32_t to,
                   int64_t limit, bool extends_path, int64_t *ticks);
/* These append the cells after the start of the route that the last plain or label search found. */
bool nm_add_stops_to_path(struct search *search, const struct moves *moves);
bool nm_add_trail_to_path(struct search *search);
/* Gives search->path its minutes and timers. */
bool nm_time_path(const struct search *search, const struct trip *trip, step_list *steps);

/* Why a trip with an open start and goal has no escape, and for NM_REASON_TIMER the least timer. It
 * never looks for a way that needs no reset, so a caller must know that there is none. A trip that
 * can escape by resets gets a least timer no longer than its own. */
bool nm_explain(struct search *search, const struct trip *trip, nm_reason *reason,
                int64_t *least_timer);
/* An nm_coverage for each cell, row by row. */
bool nm_find_coverage(struct search *search, const struct trip *trip, uint8_t *classes);

#endif
