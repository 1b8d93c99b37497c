#include "index/crossing.h"

#include "index/avoided.h"

static bool enough_memory(struct query *query, bool had) {
    return had || query_fails(query, OUT_OF_MEMORY);
}

static bool flood_from(struct query *query, const struct network *network, int32_t cell,
                       enum heading heading, int64_t range) {
    struct flood *flood = &query->scratch->flood;
    const uint8_t *avoided = query->careful ? query->trip->moves.avoided : NULL;
    struct flood_request request = {
        &query->index->pace, network->node_at, avoided, cell, heading, range};
    if (!enough_memory(query, nm_flood(flood, &request))) return false;
    query->search->work += (int64_t)flood->entries.count;
    if (query->careful) query->patience -= (int64_t)flood->entries.count;
    return (!flood->overflowed && query->patience >= 0) || query_fails(query, DECLINED);
}

static bool floods_from(const struct query *query, const struct network *network, int32_t cell) {
    return network->node_at[cell] <= 0 && (query->careful || !network_table(network, FORWARD));
}

/* Appends the nodes next to a cell, by ways from it or, going BACKWARD, to it. */
static bool add_nodes_near(struct query *query, const struct network *network, int32_t cell,
                           enum heading heading, int64_t range, edge_list *nodes) {
    if (range < 0) return true;
    if (network->node_at[cell] > 0)
        return enough_memory(query,
                             LIST_PUSH(*nodes, ((struct edge){network->node_at[cell] - 1, 0})));
    if (!floods_from(query, network, cell)) {
        const struct tile_table *table =
            network_table(network, heading == FORWARD ? BACKWARD : FORWARD);
        return enough_memory(
            query, nm_tiles_look_up(table, pace_point(&query->index->pace, cell), range, nodes));
    }
    const edge_list *met = &query->scratch->flood.nodes;
    if (!flood_from(query, network, cell, heading, range) ||
        !enough_memory(query, LIST_RESERVE(*nodes, met->count)))
        return false;
    for (size_t i = 0; i < met->count; i++) nodes->items[nodes->count++] = met->items[i];
    return true;
}

/* Takes a way that passes these nodes, last first. */
static bool take_way(struct query *query, struct crossing crossing, const struct goal *goal,
                     int64_t time, size_t visits, struct way *way) {
    way->time = time;
    way->goal = goal;
    if (!query->wants_stops) return true;
    stopover_list *stops = way->stops;
    stops->count = 0;
    if (!enough_memory(query, LIST_RESERVE(*stops, visits + 2))) return false;
    stops->items[stops->count++] = (struct stopover){goal->cell, time};
    for (const struct visit *visit = query->scratch->paths.path.items; visits > 0;
         visits--, visit++)
        stops->items[stops->count++] =
            (struct stopover){crossing.network->sites[visit->node].cell, visit->time};
    stops->items[stops->count++] = (struct stopover){crossing.from, 0};
    return true;
}

static bool keeps_ranges(const struct query *query, struct crossing crossing) {
    return crossing.network == &query->index->resets;
}

/* A goal that the flood round the start missed is out of range, or as near by way of a node. */
static bool take_flooded_ways(struct query *query, struct crossing crossing, struct way *way) {
    for (const struct goal *goal = crossing.goals; goal < crossing.goals + crossing.goal_count;
         goal++) {
        uint32_t mark = query->scratch->flood.marks[goal->cell];
        if (!mark || mark_distance(mark) >= way->time) continue;
        if (keeps_ranges(query, crossing) && mark_distance(mark) > goal->from_start) continue;
        if (!take_way(query, crossing, goal, mark_distance(mark), 0, way)) return false;
    }
    return true;
}

/* The table knows no way that passes no node. Waypoints, if there are any, have found it already.
 */
static bool take_searched_ways(struct query *query, struct crossing crossing, struct way *way) {
    const struct moves *moves = &query->trip->moves;
    const nm_point from = pace_point(&query->index->pace, crossing.from);
    for (const struct goal *goal = crossing.goals; goal < crossing.goals + crossing.goal_count;
         goal++) {
        int64_t limit = goal->from_start < way->time ? goal->from_start : way->time - 1, time;
        if (moves_bound(moves, box_gap((struct box){from, from},
                                       pace_point(&query->index->pace, goal->cell))) > limit)
            continue;
        if (!enough_memory(query, nm_search_leg(query->search, moves, crossing.from, goal->cell,
                                                limit, false, &time)) ||
            (time != NM_NO_ESCAPE && !take_way(query, crossing, goal, time, 0, way)))
            return false;
    }
    return true;
}

static bool list_targets(struct query *query, struct crossing crossing, int64_t best) {
    struct index_scratch *scratch = query->scratch;
    scratch->paths.targets.count = scratch->goal_of_target.count = 0;
    for (size_t i = 0; i < crossing.goal_count; i++) {
        int64_t range = keeps_ranges(query, crossing) ? crossing.goals[i].from_reset : UNLIMITED;
        if (!add_nodes_near(query, crossing.network, crossing.goals[i].cell, BACKWARD,
                            range < best ? range : best - 1, &scratch->paths.targets))
            return false;
        while (scratch->goal_of_target.count < scratch->paths.targets.count)
            if (!enough_memory(query, LIST_PUSH(scratch->goal_of_target, (int32_t)i))) return false;
    }
    return true;
}

/* The goal that the path just found leads to. */
static const struct goal *goal_reached(const struct index_scratch *scratch,
                                       struct crossing crossing) {
    const struct visit last = scratch->paths.path.items[0];
    const struct edge *targets = scratch->paths.targets.items;
    size_t i = 0;
    while (targets[i].node != last.node || last.time + targets[i].length != scratch->paths.best)
        i++;
    return &crossing.goals[scratch->goal_of_target.items[i]];
}

struct rerouting {
    struct query *query;
    const struct network *network;
};

static bool reroute(void *context, int32_t node, struct edges *edges) {
    const struct rerouting *rerouting = context;
    struct query *query = rerouting->query;
    const struct site *site = &rerouting->network->sites[node];
    if (!nm_avoids_in_box(&query->trip->moves, site->read)) return true;
    if (!flood_from(query, rerouting->network, site->cell, FORWARD,
                    rerouting->network->design.range))
        return false;
    const edge_list *met = &query->scratch->flood.nodes;
    *edges = (struct edges){met->items, (uint32_t)met->count};
    return true;
}

static bool take_graph_way(struct query *query, struct crossing crossing, struct way *way) {
    struct path_search *paths = &query->scratch->paths;
    struct rerouting rerouting = {query, crossing.network};
    paths->reroute = query->careful ? reroute : NULL;
    paths->context = &rerouting;
    paths->wants_path = query->wants_stops;
    paths->best = way->time;
    query->failure = OUT_OF_MEMORY;
    bool done = nm_find_path(paths, &crossing.network->graph);
    paths->context = NULL;
    return done && (paths->best == way->time ||
                    take_way(query, crossing, goal_reached(query->scratch, crossing), paths->best,
                             paths->path.count, way));
}

bool nm_cross(struct query *query, struct crossing crossing, struct way *way) {
    const struct network *network = crossing.network;
    edge_list *sources = &query->scratch->paths.sources;
    int64_t range = keeps_ranges(query, crossing) ? query->trip->start_range : UNLIMITED;
    if (range > network->design.range) range = network->design.range;
    if (range >= way->time) range = way->time - 1;
    if (range < 0) return true;
    sources->count = 0;
    if (!add_nodes_near(query, network, crossing.from, FORWARD, range, sources)) return false;
    bool flooded = floods_from(query, network, crossing.from);
    if (flooded && !take_flooded_ways(query, crossing, way)) return false;
    if (sources->count > 0 &&
        !(list_targets(query, crossing, way->time) && take_graph_way(query, crossing, way)))
        return false;
    return flooded || network->node_at[crossing.from] > 0 ||
           network_exists(&query->index->waypoints) || take_searched_ways(query, crossing, way);
}

bool nm_cross_with_fuel(struct query *query, const struct goal *goal, struct way *way) {
    const struct network *network = &query->index->waypoints;
    const struct trip *trip = query->trip;
    struct crossing crossing = {network, trip->start, goal, 1};
    struct ranges ranges = {network->refills, trip->start_range, trip->range, goal->from_reset};
    struct path_search *paths = &query->scratch->paths;
    paths->sources.count = paths->targets.count = 0;
    paths->best = way->time;
    return add_nodes_near(query, network, trip->start, FORWARD, ranges.first, &paths->sources) &&
           add_nodes_near(query, network, goal->cell, BACKWARD, ranges.last, &paths->targets) &&
           enough_memory(query, nm_find_fuelled_path(paths, &network->graph, &ranges)) &&
           (paths->best == way->time ||
            take_way(query, crossing, goal, paths->best, paths->path.count, way));
}

/* Nothing shadows the nearest node, so where all nodes are resets it is among those next to a cell.
 */
bool nm_find_refuge(struct query *query, const struct network *network, int64_t range,
                    struct goal *goal) {
    struct path_search *paths = &query->scratch->paths;
    paths->sources.count = 0;
    if (!add_nodes_near(query, network, goal->cell, FORWARD, range, &paths->sources)) return false;
    struct visit nearest = {NO_NODE, range < UNLIMITED ? range + 1 : range};
    if (network->design.pattern == NO_WAYPOINTS) {
        for (size_t i = 0; i < paths->sources.count; i++)
            if (paths->sources.items[i].length < nearest.time)
                nearest =
                    (struct visit){paths->sources.items[i].node, paths->sources.items[i].length};
    } else {
        paths->best = nearest.time;
        if (!enough_memory(query, nm_find_refill(paths, &network->graph, network->refills)))
            return false;
        if (paths->best < nearest.time) nearest = paths->path.items[0];
    }
    if (nearest.node != NO_NODE)
        goal->refuge = (struct stopover){network->sites[nearest.node].cell, nearest.time};
    return true;
}
