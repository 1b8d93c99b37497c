#include "maze/rules.h"

#include <stdlib.h>

nm_status nm_rules_new(nm_rules **rules) {
    *rules = malloc(sizeof **rules);
    if (!*rules) return NM_ERROR_MEMORY;
    **rules = rules_or_default(NULL);
    return NM_OK;
}

void nm_rules_free(nm_rules *rules) { free(rules); }

nm_status nm_rules_set_timer(nm_rules *rules, int64_t timer) {
    if (timer != NM_TIMER_NONE && (timer < 1 || timer > NM_MAX_TIMER)) return NM_ERROR_ARGUMENT;
    rules->timer = timer;
    return NM_OK;
}

nm_status nm_rules_set_start_timer(nm_rules *rules, int64_t timer) {
    if (timer != NM_TIMER_FULL && (timer < 0 || timer > NM_MAX_TIMER)) return NM_ERROR_ARGUMENT;
    rules->start_timer = timer;
    return NM_OK;
}

void nm_rules_set_allow_zero(nm_rules *rules, bool allow) { rules->allow_zero = allow; }
