#include "maze/rules.h"

#include <stdlib.h>

const nm_rules *nm_rules_or_default(const nm_rules *rules) {
    static const nm_rules contest = {.timer = 6,
                                     .start_timer = NM_TIMER_FULL,
                                     .reset_time = NM_TIMER_NONE,
                                     .cell_size = BILLION,
                                     .straight = 1};
    return rules ? rules : &contest;
}

nm_status nm_rules_copy(const nm_rules *rules, nm_rules **copy) {
    *copy = malloc(sizeof **copy);
    if (!*copy) return NM_ERROR_MEMORY;
    **copy = *nm_rules_or_default(rules);
    return NM_OK;
}

nm_status nm_rules_new(nm_rules **rules) { return nm_rules_copy(NULL, rules); }
void nm_rules_free(nm_rules *rules) { free(rules); }

/* `special` is the one value outside the range that is allowed. */
static nm_status set_time(int64_t *field, int64_t value, int64_t least, int64_t special) {
    if (value != special && (value < least || value > NM_MAX_TIMER)) return NM_ERROR_ARGUMENT;
    *field = value;
    return NM_OK;
}

nm_status nm_rules_set_timer(nm_rules *rules, int64_t timer) {
    return set_time(&rules->timer, timer, 1, NM_TIMER_NONE);
}

nm_status nm_rules_set_start_timer(nm_rules *rules, int64_t timer) {
    return set_time(&rules->start_timer, timer, 0, NM_TIMER_FULL);
}

nm_status nm_rules_set_reserve(nm_rules *rules, int64_t reserve) {
    return set_time(&rules->reserve, reserve, 0, 0);
}

nm_status nm_rules_set_arrive_with(nm_rules *rules, int64_t timer) {
    return set_time(&rules->arrive_with, timer, 0, NM_ARRIVE_SAFE);
}

nm_status nm_rules_set_reset_time(nm_rules *rules, int64_t minutes) {
    return set_time(&rules->reset_time, minutes, 0, NM_TIMER_NONE);
}

void nm_rules_set_allow_zero(nm_rules *rules, bool allow) { rules->allow_zero = allow; }
void nm_rules_set_exit_at_resets(nm_rules *rules, bool on) { rules->exit_at_resets = on; }

nm_status nm_rules_set_cost(nm_rules *rules, int terrain, int cost) {
    if (terrain < 1 || terrain >= TERRAIN_KINDS || cost < 0 || cost > UINT8_MAX)
        return NM_ERROR_ARGUMENT;
    rules->cost_change[terrain] = (uint8_t)(cost ^ terrain);
    return NM_OK;
}

nm_status nm_rules_set_moves(nm_rules *rules, int32_t straight, int32_t diagonal) {
    if (straight < 1 || straight > NM_MAX_MOVE || diagonal > NM_MAX_MOVE ||
        (diagonal != 0 && (diagonal < straight || diagonal > 2 * straight)))
        return NM_ERROR_ARGUMENT;
    rules->straight = straight;
    rules->diagonal = diagonal;
    return NM_OK;
}

nm_status nm_rules_set_cut_corners(nm_rules *rules, int closed_sides) {
    if (closed_sides < 0 || closed_sides > 2) return NM_ERROR_ARGUMENT;
    rules->cut_corners = closed_sides;
    return NM_OK;
}

int nm_rules_cost(const nm_rules *rules, int terrain) {
    return terrain < 1 || terrain >= TERRAIN_KINDS
               ? 0
               : rules_cost(nm_rules_or_default(rules), terrain);
}

int64_t nm_rules_timer(const nm_rules *rules) { return nm_rules_or_default(rules)->timer; }
int64_t nm_rules_start_timer(const nm_rules *rules) {
    return nm_rules_or_default(rules)->start_timer;
}
int64_t nm_rules_reserve(const nm_rules *rules) { return nm_rules_or_default(rules)->reserve; }
int64_t nm_rules_arrive_with(const nm_rules *rules) {
    return nm_rules_or_default(rules)->arrive_with;
}
int64_t nm_rules_reset_time(const nm_rules *rules) {
    return nm_rules_or_default(rules)->reset_time;
}
bool nm_rules_allow_zero(const nm_rules *rules) { return nm_rules_or_default(rules)->allow_zero; }
bool nm_rules_exit_at_resets(const nm_rules *rules) {
    return nm_rules_or_default(rules)->exit_at_resets;
}
int32_t nm_rules_straight(const nm_rules *rules) { return nm_rules_or_default(rules)->straight; }
int32_t nm_rules_diagonal(const nm_rules *rules) { return nm_rules_or_default(rules)->diagonal; }
int nm_rules_cut_corners(const nm_rules *rules) { return nm_rules_or_default(rules)->cut_corners; }
