/* The search for any moves and costs: A* over labels, each a cell with a time and a timer.
 *
 * A cell is entered again only with more on the timer. That is safe because a walker who comes
 * later with no more can do nothing that the earlier one could not. */
#ifndef NM_LABELS_H
#define NM_LABELS_H

#include "search/distances.h"

struct label_plan {
    const struct moves *moves;
    int32_t start;
    int64_t at_start, full, lowest; /* as in a trip */
    int64_t wait;                   /* as in a trip */
    int64_t limit;                  /* on a label's ticks plus its estimate */
    struct box aim;                 /* the estimate is the straight way to this, */
    const struct distances *guide;  /* or if there is a guide, the distance that it holds */
    bool keeps_trail;
    /* Until the timer forbids a move, each cell's first label is all that matters. This skips the
     * others, and if a move is forbidden after all, begins again from the start without skipping.
     */
    bool wants_only_firsts;
};

struct label {
    int32_t cell;
    nm_point at;
    int64_t ticks, timer;
    bool is_first; /* on its cell */
    bool is_at_aim;
};

/* A settled label's cell, and the place in the trail of the label before it. */
struct trail_step {
    int32_t cell;
    uint32_t parent;
};
#define NO_PARENT UINT32_MAX
typedef LIST(struct trail_step) trail_list;

/* An entry's item is a cell, which is below 2^29, and the way by which the label came to it. Taking
 * off 2^28 makes that fit. */
static inline int32_t item_of(int32_t cell, int way) {
    return (cell - NM_MAX_CELLS) * ALL_WAYS + way;
}
static inline int way_of(struct entry entry) { return (int)((uint32_t)entry.item % ALL_WAYS); }
static inline int32_t cell_of(struct entry entry) {
    return (entry.item - way_of(entry)) / ALL_WAYS + NM_MAX_CELLS;
}

/* With no timer a cell has one label, and its ticks are all that it needs to keep. */
enum label_mode { TIMELESS, ON_RING, ON_HEAP };

/* A zeroed one is empty. It takes 24 bytes a cell, or 8 with no timer. */
struct label_search {
    struct label_plan plan;
    enum label_mode mode;
    struct distances ticks; /* if TIMELESS; its queue serves ON_RING too */
    struct stamps states;   /* otherwise */
    entry_heap heap;
    entry_heap waiting; /* labels on resets, until the queue has come near the end of their waits */
    int64_t spread, last_key; /* no key in the queue is more than the one above the other */
    trail_list trail;         /* the settled labels, in order */
    bool has_forbidden_move;
    bool lacks_memory;
};

/* False if there is no memory. */
bool nm_labels_begin(struct label_search *search, struct label_plan plan);
/* Settles the label with the least ticks plus estimate. A cell's first label has the most on its
 * timer of all that come as soon. False if there are no more, or if it `lacks_memory`. */
bool nm_labels_next(struct label_search *search, struct label *label);
void nm_labels_free(struct label_search *search);

/* Every label of a trip, in order of time, with timers that always run down. */
static inline struct label_plan label_plan_of(const struct trip *trip) {
    return (struct label_plan){.moves = &trip->moves,
                               .start = trip->start,
                               .at_start = trip->at_start,
                               .full = trip->full,
                               .lowest = trip->lowest,
                               .wait = trip->wait,
                               .limit = UNLIMITED,
                               .aim = maze_box(trip->moves.maze)};
}

#endif
