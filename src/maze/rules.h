#ifndef NM_RULES_H
#define NM_RULES_H

#include "maze/maze.h"

#define BILLION INT64_C(1000000000)

struct nm_rules {
    int64_t timer, start_timer, reserve, arrive_with, reset_time;
    int64_t cell_size; /* what a straight move measures in text, in billionths */
    int32_t straight, diagonal;
    int cut_corners;
    bool allow_zero, exit_at_resets;
    bool unused[2]; /* in place of padding, so that rules can be compared as bytes */
    uint8_t cost_change[TERRAIN_KINDS]; /* the cost XOR the kind, so that zeros are the default */
};

const nm_rules *nm_rules_or_default(const nm_rules *rules);

static inline uint8_t rules_cost(const nm_rules *rules, int terrain) {
    return (uint8_t)(rules->cost_change[terrain] ^ terrain);
}

/* Between two stops, a best route waits on no reset twice. */
static inline bool waits_fit(const nm_rules *rules, const nm_maze *maze, size_t stops) {
    return (double)rules->reset_time * (maze->reset_count + 1.0) * ((double)stops + 1) < 0x1p62;
}

/* Each setter checks its own value; this checks them against each other. */
static inline bool rules_agree(const nm_rules *rules) {
    if (rules->timer == NM_TIMER_NONE) return rules->reserve == 0 && rules->arrive_with == 0;
    return rules->start_timer <= rules->timer;
}

#endif
