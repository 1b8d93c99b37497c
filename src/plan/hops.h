/* A hop is the way from one place of an errand to the next, by at least one refill.
 *
 * What is on the timer at its start only decides which resets can come first. So one search serves
 * every timer that reaches the same ones, and is kept. All that return bool give false if there is
 * no memory. */
#ifndef NM_HOPS_H
#define NM_HOPS_H

#include "plan/places.h"

struct arrival {
    int64_t ticks, timer; /* waits included; what is left */
};

struct hop {
    int32_t from, to;
    int64_t timer; /* on leaving */
};

/* A stretch of `arrivals`, none of which is as soon as another with as much left. */
struct arrival_span {
    size_t first, count;
};

struct known_hop {
    size_t first_resets; /* how many were in range */
    struct arrival_span arrivals;
    int32_t next; /* between the same places; plus 1, or 0 */
};

/* A zeroed one is empty. */
struct hops {
    struct places *places;
    bool by_labels;
    int32_t *first_known; /* for each pair of places, as `next` is */
    LIST(struct known_hop) known;
    LIST(struct arrival) arrivals;
    struct stamps states; /* of the resets */
    entry_heap heap;
};

bool nm_hops_begin(struct hops *hops, struct places *places);
void nm_hops_free(struct hops *hops);
/* False, with no search, if it has not been found yet. */
bool nm_recall_hop(const struct hops *hops, struct hop hop, struct arrival_span *arrivals);
bool nm_find_hop(struct hops *hops, struct hop hop, struct arrival_span *arrivals);
/* Appends to the search's path the cells that lead to one of its arrivals. */
bool nm_add_hop_to_path(struct hops *hops, struct hop hop, struct arrival arrival);

#endif
