/* One question for a search. A leg is the stretch from one refill of the timer to the next, and a
 * range is the most ticks that a leg may take. */
#ifndef NM_TRIP_H
#define NM_TRIP_H

#include "maze/moves.h"

/* The cells that a trip may end on: a list, or else all that have a flag. */
struct goals {
    const int32_t *cells; /* open ones, in rising order, each once */
    size_t count;         /* for a flag, it may include closed cells */
    uint8_t flag;
    struct box box; /* holds them all */
};

struct trip {
    struct moves moves;
    int32_t start;
    struct goals goals;

    /* Timers, in the rules' units, or UNLIMITED for none. */
    int64_t full, at_start;
    bool starts_full;
    int64_t lowest;      /* that a move may arrive with */
    int64_t arrive_with; /* at the goal, after any refill there; 0 for any */
    bool safe;           /* a reset must be in range of the goal */

    /* The same in ticks, or UNLIMITED where they are too long ever to matter. */
    int64_t range, start_range;

    /* The ticks that a refill takes. Only if there are any need a search choose where to refill,
     * for otherwise it may as well do so on every reset, and `at_start` counts that too. */
    int64_t wait;
    int64_t before_refill; /* the start timer, if a refill at the start would be a wait */
};

/* A trip with no goals yet. The rules must agree. */
void nm_begin_trip(struct trip *trip, const nm_maze *maze, const nm_rules *rules, int32_t start);
/* The same trip from another cell, reached with so much on the timer. */
struct trip nm_trip_from(const struct trip *trip, int32_t start, int64_t timer);
struct goals nm_flagged_goals(const nm_maze *maze, uint8_t flag);
/* Sorts the cells and drops repeats, in place. */
struct goals nm_listed_goals(const nm_maze *maze, int32_t *cells, size_t count);
/* About how many resets a full timer reaches from a cell, if they are spread evenly. */
double nm_resets_in_range(const struct trip *trip);
bool nm_goal_is_listed(const struct goals *goals, int32_t cell);
/* The open goal after that one, or the first for NO_CELL. NO_CELL if there are no more. */
int32_t nm_next_goal(const struct goals *goals, const struct moves *moves, int32_t cell);

static inline bool trip_has_goal(const struct trip *trip, int32_t cell) {
    const struct goals *goals = &trip->goals;
    if (goals->flag) return trip->moves.maze->cells[cell] & goals->flag;
    return goals->count == 1 ? cell == goals->cells[0] : nm_goal_is_listed(goals, cell);
}

static inline bool trip_refills_at(const struct trip *trip, int32_t cell) {
    return trip->moves.maze->cells[cell] & CELL_RESET;
}

static inline bool trip_has_arrival_rule(const struct trip *trip) {
    return trip->arrive_with || trip->safe;
}

/* The most ticks that a last leg may take, if it begins with `timer` and its goal is no reset;
 * negative if even none is too many. Under `safe`, the way on to a reset counts as part of it. */
static inline int64_t trip_last_range(const struct trip *trip, int64_t timer) {
    int64_t least = trip->arrive_with > trip->lowest ? trip->arrive_with : trip->lowest;
    if (timer == UNLIMITED) return UNLIMITED;
    if (timer < least) return timer < trip->arrive_with ? -1 : 0;
    return (timer - least) / trip->moves.tick;
}

/* What is left of a timer after so many ticks. One whose range is too long to matter stays
 * UNLIMITED. */
static inline int64_t timer_after(const struct trip *trip, int64_t timer, int64_t range,
                                  int64_t ticks) {
    return range == UNLIMITED ? UNLIMITED : timer - ticks * trip->moves.tick;
}

/* The most ticks that a leg may take on a timer, however long. */
static inline int64_t range_on(const struct trip *trip, int64_t timer) {
    if (timer == UNLIMITED) return UNLIMITED;
    return timer < trip->lowest ? 0 : (timer - trip->lowest) / trip->moves.tick;
}

/* The least timer for a leg of so many ticks. */
static inline int64_t timer_for(const struct trip *trip, int64_t ticks) {
    return ticks ? ticks * trip->moves.tick + trip->lowest : 0;
}

/* The same for a last leg, whose goal is so far from a reset. That counts only under `safe`. */
static inline int64_t timer_to_end(const struct trip *trip, int64_t ticks, int64_t to_reset) {
    if (trip->safe) return to_reset == UNLIMITED ? UNLIMITED : timer_for(trip, ticks + to_reset);
    const int64_t needed = ticks * trip->moves.tick + trip->arrive_with;
    return needed > timer_for(trip, ticks) ? needed : timer_for(trip, ticks);
}

static inline int64_t timer_less(const struct trip *trip, int64_t timer, int64_t ticks) {
    return timer == UNLIMITED ? UNLIMITED : timer - ticks * trip->moves.tick;
}

static inline nm_step trip_step(const struct trip *trip, int32_t cell, int64_t ticks,
                                int64_t timer) {
    return (nm_step){maze_point(trip->moves.maze, cell), ticks * trip->moves.tick,
                     timer == UNLIMITED ? NM_TIMER_NONE : timer};
}

/* The one test of whether the unit-cost searches apply. They know ranges, and no other rule. */
static inline bool trip_is_plain(const struct trip *trip) {
    return moves_are_plain(&trip->moves) && !trip_has_arrival_rule(trip) && !trip->wait &&
           (trip->goals.flag || trip->goals.count <= 1);
}

#endif
