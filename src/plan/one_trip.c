#include "plan/one_trip.h"

#include "plan/chargers.h"

/* Each search leaves to the next what it is slow at. */
bool nm_find_trip(struct search *search, const struct trip *trip, bool may_give_up, bool wants_path,
                  int64_t *ticks) {
    /* A crowd round a goal is the commonest wall. */
    bool are_walled_in = false;
    *ticks = NM_NO_ESCAPE;
    if (trip->moves.avoided && !trip->goals.flag &&
        !nm_look_from_goals(search, trip, true, &are_walled_in))
        return false;
    if (are_walled_in) return true;
    enum outcome outcome = nm_go_straight(search, trip, ticks);
    if (outcome == DECLINED)
        outcome = nm_search_among_resets(search, trip, false, wants_path, ticks);
    if (outcome != DECLINED) return outcome == ANSWERED;
    if (!nm_search_trip(search, trip, wants_path, ticks)) return false;
    if (*ticks != GAVE_UP || may_give_up) return true;
    outcome = nm_search_among_resets(search, trip, true, wants_path, ticks);
    return outcome == DECLINED ? nm_search_with_guide(search, trip, wants_path, ticks)
                               : outcome == ANSWERED;
}
