#ifndef NM_RULES_H
#define NM_RULES_H

#include "nightmare.h"

struct nm_rules {
    int64_t timer, start_timer;
    bool allow_zero;
};

static inline nm_rules rules_or_default(const nm_rules *rules) {
    return rules ? *rules : (nm_rules){.timer = 6, .start_timer = NM_TIMER_FULL};
}

#endif
