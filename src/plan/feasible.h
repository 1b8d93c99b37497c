/* Whether an errand can be done at all, and the least timers with which it can. All that return
 * bool give false if there is no memory. */
#ifndef NM_FEASIBLE_H
#define NM_FEASIBLE_H

#include "plan/places.h"

/* Why there is no way. */
struct verdict {
    nm_reason reason;
    int64_t least_timer, least_start_timer; /* 0 and NM_NO_ESCAPE for none */
    int32_t lost_stop;
};

static const struct verdict no_verdict = {NM_REASON_NONE, 0, NM_NO_ESCAPE, NM_NO_STOP};

bool nm_can_be_done(struct places *places, bool *can);
/* For an errand that can't be, though no stop is lost. */
bool nm_explain_errand(struct places *places, struct verdict *verdict);
bool nm_find_least_start_timer(struct places *places, int64_t *least);

#endif
