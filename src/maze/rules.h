#ifndef NM_RULES_H
#define NM_RULES_H

#include "maze/maze.h"

#define BILLION INT64_C(1000000000)

struct nm_rules {
    int64_t timer, start_timer, reserve, arrive_with;
    int64_t cell_size; /* what a straight move measures in text, in billionths */
    int32_t straight, diagonal;
    int cut_corners;
    bool allow_zero, exit_at_resets;
    uint8_t cost_change[TERRAIN_KINDS]; /* the cost XOR the kind, so that zeros are the default */
};

const nm_rules *nm_rules_or_default(const nm_rules *rules);

static inline uint8_t rules_cost(const nm_rules *rules, int terrain) {
    return (uint8_t)(rules->cost_change[terrain] ^ terrain);
}

/* Each setter checks its own value; this checks them against each other. */
static inline bool rules_agree(const nm_rules *rules) {
    if (rules->timer == NM_TIMER_NONE) return rules->reserve == 0 && rules->arrive_with == 0;
    return rules->start_timer <= rules->timer;
}

#endif
