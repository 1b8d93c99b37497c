/* The places of an errand, and the legs between them, each measured when it is first needed. All
 * that return bool give false if there is no memory. */
#ifndef NM_PLACES_H
#define NM_PLACES_H

#include "search/fields.h"

/* Open cells. */
struct stops {
    const int32_t *cells;
    int32_t count;
    bool any_order;
};

/* A leg to or from a reset, by its number. */
struct reset_leg {
    int32_t reset;
    int64_t ticks;
};

/* A stretch of `legs`, shortest first. A zeroed one is not yet measured. */
struct leg_span {
    size_t first, count;
    int64_t below; /* it has all that take less than this */
};

/* The way from a place to a goal with no refill. Both are UNLIMITED if there is none. */
struct ending {
    int64_t ticks; /* to the nearest */
    int64_t timer; /* the least that ends on any */
};

struct goal_cell {
    int32_t cell;
    int64_t to_reset; /* as for timer_to_end */
};

/* A place is a stop by its number, or the start, whose number is one more than the last stop's. */
struct places {
    struct search *search;
    const struct trip *trip;
    struct stops stops;
    LIST(struct goal_cell) goals;
    cell_list ends;         /* the listed goals, and in any order the stops */
    int64_t *between;       /* read it with ticks_between */
    struct ending *endings; /* for each place that may come last */
    cell_list resets;       /* the open ones, in rising order */
    LIST(struct reset_leg) legs;
    struct leg_span *from_place, *to_place, *from_reset;
};

/* Measures the ways between the places that may follow each other, timer aside. It stops at the
 * first stop that the start has no way to, and sets *lost to that or to NM_NO_STOP. nm_places_free
 * follows, even after a failure. */
bool nm_places_begin(struct places *places, struct search *search, const struct trip *trip,
                     struct stops stops, int32_t *lost);
void nm_places_free(struct places *places);
/* Makes sure that a span has the legs within a range between a cell and the resets. A reset has a
 * leg of 0 to itself. */
bool nm_measure_legs(struct places *places, int32_t cell, enum direction direction, int64_t range,
                     struct leg_span *span);
int32_t nm_reset_number(const struct places *places, int32_t cell);
/* To the goals that a field from some sources holds. */
struct ending nm_ending_in(const struct places *places, const struct distances *field);

static inline int32_t cell_of_place(const struct places *places, int32_t place) {
    return place == places->stops.count ? places->trip->start : places->stops.cells[place];
}

/* For tables with an entry for each place and each stop that may follow it. */
static inline size_t pair_count(struct stops stops) {
    const size_t count = (size_t)stops.count + 1;
    return stops.any_order ? count * count : count;
}

static inline int32_t pair_number(struct stops stops, int32_t from, int32_t to) {
    return stops.any_order ? from * stops.count + to : to;
}

static inline int64_t ticks_between(const struct places *places, int32_t from, int32_t to) {
    return places->between[pair_number(places->stops, from, to)];
}

/* How many of a span's legs are within a range. */
static inline size_t legs_within(const struct places *places, struct leg_span span, int64_t range) {
    size_t count = 0;
    while (count < span.count && places->legs.items[span.first + count].ticks <= range) count++;
    return count;
}

/* ---- Progress: in order, how many stops are done; in any order, a bit for each that is. ---- */

struct stage {
    uint32_t done;
    int32_t place; /* the last visited */
};

static inline uint32_t all_done(struct stops stops) {
    return stops.any_order ? (1U << stops.count) - 1 : (uint32_t)stops.count;
}

/* Stages are numbered so that each leads only to higher ones. */
static inline size_t stage_number(struct stops stops, struct stage stage) {
    if (!stops.any_order || !stage.done) return stage.done;
    return (size_t)stage.done * (size_t)stops.count + (size_t)stage.place;
}

static inline size_t stage_count(struct stops stops) {
    return ((size_t)all_done(stops) + 1) * (size_t)(stops.any_order ? stops.count : 1);
}

/* False for a number that no stage has. */
static inline bool stage_numbered(struct stops stops, size_t number, struct stage *stage) {
    if (number == 0)
        *stage = (struct stage){0, stops.count};
    else if (!stops.any_order)
        *stage = (struct stage){(uint32_t)number, (int32_t)number - 1};
    else
        *stage = (struct stage){(uint32_t)(number / (size_t)stops.count),
                                (int32_t)(number % (size_t)stops.count)};
    return number == 0 || !stops.any_order || (stage->done >> stage->place & 1);
}

static inline struct stage stage_after(struct stops stops, struct stage from, int32_t stop) {
    return (struct stage){stops.any_order ? from.done | 1U << stop : from.done + 1, stop};
}

/* Moves *next, whose place is at first NM_NO_STOP, on to another stage that may follow. False if
 * there is none. */
static inline bool next_stage(struct stops stops, struct stage from, struct stage *next) {
    if (!stops.any_order) {
        const bool is_first = next->place == NM_NO_STOP;
        *next = stage_after(stops, from, (int32_t)from.done);
        return is_first && from.done < all_done(stops);
    }
    const uint32_t left = (all_done(stops) & ~from.done) >> (next->place + 1);
    if (!left) return false;
    *next = stage_after(stops, from, next->place + 1 + lowest_bit(left));
    return true;
}

#endif
