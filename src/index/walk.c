#include "index/walk.h"

enum {
    SHORT_LEG_MOVES = 64, /* for which the grid is searched sooner than the waypoints */
    MOST_BLOCKED_LEGS = 6 /* before all the avoided cells are heeded */
};

struct walk {
    struct query *query;
    bool extends_path; /* or else a leg is only tried */
    bool doubted;      /* the way was found with some avoided cells unheeded */
    bool open;
};

static struct leg leg_between(const struct query *query, struct stopover from, struct stopover to) {
    const struct pace *pace = &query->index->pace;
    return (struct leg){pace_point(pace, from.cell), pace_point(pace, to.cell),
                        to.time - from.time};
}

static bool needs_walking(const struct walk *walk, struct stopover from, struct stopover to) {
    const struct query *query = walk->query;
    if (from.cell == to.cell) return false;
    return walk->extends_path ||
           (walk->doubted && nm_avoids_near_leg(&query->trip->moves, leg_between(query, from, to)));
}

static bool heed(struct query *query, struct leg blocked) {
    struct heeded *heeded = &query->scratch->heeded;

    query->heeding.avoided = query->trip->moves.avoided;
    if (++query->blocked_legs > MOST_BLOCKED_LEGS) return true;
    if (!enough_memory(query, nm_heed_near_leg(heeded, &query->trip->moves, blocked))) return false;
    query->heeding.avoided = heeded->bits;
    return true;
}

static bool walk_on_grid(struct walk *walk, struct stopover from, struct stopover to) {
    struct query *query = walk->query;
    int64_t ticks;
    if (!enough_memory(query, nm_search_leg(query->search, &query->trip->moves, from.cell, to.cell,
                                            to.time - from.time, walk->extends_path, &ticks)))
        return false;
    walk->open = ticks != NM_NO_ESCAPE;
    INVARIANT(walk->open || walk->doubted);
    return walk->open || heed(query, leg_between(query, from, to));
}

/* The waypoints choose one of perhaps many equal ways, and are asked again if that is blocked. */
static bool walk_by_waypoints(struct walk *walk, struct stopover from, struct stopover to) {
    struct query *query = walk->query;
    stopover_list *stops = &query->scratch->leg_stops;
    const struct goal goal = {.cell = to.cell};
    const size_t walked = query->search->path.count;
    do {
        struct way way = {to.time - from.time + 1, NULL, stops};
        if (!nm_cross(query, (struct crossing){&query->index->waypoints, from.cell, &goal, 1},
                      &way))
            return false;
        walk->open = way.goal != NULL;
        if (!walk->open) return true;
        query->search->path.count = walked;
        for (size_t i = stops->count; walk->open && i > 1; i--)
            if (needs_walking(walk, stops->items[i - 1], stops->items[i - 2]) &&
                !walk_on_grid(walk, stops->items[i - 1], stops->items[i - 2]))
                return false;
    } while (!walk->open);
    return true;
}

static bool walk_leg(struct walk *walk, struct stopover from, struct stopover to) {
    const struct moves *moves = &walk->query->trip->moves;
    if (!needs_walking(walk, from, to)) return true;
    if (network_exists(&walk->query->index->waypoints) &&
        to.time - from.time > (int64_t)SHORT_LEG_MOVES * moves->straight * moves->most_cost)
        return walk_by_waypoints(walk, from, to);
    return walk_on_grid(walk, from, to);
}

bool nm_walk_way(struct query *query, const struct way *way, bool wants_path, bool *open) {
    struct walk walk = {query, wants_path, query->heeding.avoided != query->trip->moves.avoided,
                        true};
    if (wants_path && !enough_memory(query, LIST_PUSH(query->search->path, query->trip->start)))
        return false;
    for (size_t i = way->stops->count; walk.open && i > 1; i--)
        if (!walk_leg(&walk, way->stops->items[i - 1], way->stops->items[i - 2])) return false;
    walk.extends_path = false;
    if (walk.open && way->goal->refuge.cell != NO_CELL &&
        !walk_leg(&walk, (struct stopover){way->goal->cell, 0}, way->goal->refuge))
        return false;
    *open = walk.open;
    return true;
}
