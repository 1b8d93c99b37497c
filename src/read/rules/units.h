/* Between decimal text and the whole units of some rules. */
#ifndef NM_UNITS_H
#define NM_UNITS_H

#include "maze/rules.h"

enum rounding { ROUND_DOWN, ROUND_NEAREST, ROUND_UP };

/* Reads a number from 0 to 2147483647, such as 12 or 0.25, in billionths. */
bool nm_parse_billionths(const char *text, enum rounding rounding, int64_t *billionths);
/* False also for a fraction where minutes have none, and past NM_MAX_TIMER. */
bool nm_parse_units(const nm_rules *rules, const char *text, enum rounding rounding,
                    int64_t *units);

static inline bool rules_have_fractions(const nm_rules *rules) {
    return rules->straight > 1 || rules->cell_size != BILLION;
}

#endif
