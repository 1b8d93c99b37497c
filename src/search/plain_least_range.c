/* The least range that would give a way out, in one pass.
 *
 * Regions grow at one pace from the start, the goals and every reset, and merge when they touch.
 * Two touch after covering the distance between their sources, so that distance, at the moment the
 * start's region joins the goals', is the shortest range that links them. */
#include "search/plain.h"

struct regions {
    struct plain_search *search;
    uint32_t *stamps;
    const nm_maze *maze;
    int32_t *parent;      /* a union-find forest over the cells reached */
    uint32_t first_stamp; /* of a source; each move away from one adds 1 */
    int32_t start, goal;  /* a source in each of the two regions that matter */
};

static int32_t root_of(const struct regions *regions, int32_t cell) {
    int32_t *parent = regions->parent;
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

static void merge(const struct regions *regions, int32_t a, int32_t b) {
    a = root_of(regions, a);
    b = root_of(regions, b);
    regions->parent[a > b ? a : b] = a > b ? b : a;
}

static bool linked(const struct regions *regions) {
    return root_of(regions, regions->start) == root_of(regions, regions->goal);
}

static bool add_sources(struct regions *regions, const struct trip *trip, bool start_is_source) {
    cell_list *edge = &regions->search->edges[0];
    edge->count = 0;
    for (int32_t cell = 0; cell < (int32_t)maze_span(regions->maze); cell++) {
        bool is_goal = trip_has_goal(trip, cell);
        if (!is_goal && !trip_refills_at(trip, cell) && !(start_is_source && cell == trip->start))
            continue;
        if (!LIST_PUSH(*edge, cell)) return false;
        regions->stamps[cell] = regions->first_stamp;
        if (is_goal && regions->goal == NO_CELL) regions->goal = cell;
        regions->parent[cell] = is_goal ? regions->goal : cell;
    }
    return true;
}

/* Merges the regions whose edges lie side by side. */
static void merge_touching(const struct regions *regions, uint32_t stamp) {
    const int32_t moves[2] = {1, regions->maze->stride};
    const cell_list edge = regions->search->edges[0];
    for (size_t i = 0; i < edge.count; i++)
        for (int move = 0; move < 2; move++) {
            int32_t cell = edge.items[i], next = cell + moves[move];
            if (regions->maze->cells[next] && regions->stamps[next] == stamp)
                merge(regions, cell, next);
        }
}

/* Moves every edge out by one cell, merging the regions that claim the same cell. */
static bool spread(const struct regions *regions, uint32_t stamp) {
    const int32_t moves[4] = {1, -1, regions->maze->stride, -regions->maze->stride};
    cell_list edge = regions->search->edges[0], *grown = &regions->search->edges[1];
    grown->count = 0;
    if (!LIST_RESERVE(*grown, 4 * edge.count)) return false;
    for (size_t i = 0; i < edge.count; i++)
        for (int move = 0; move < 4; move++) {
            int32_t cell = edge.items[i], next = cell + moves[move];
            if (!regions->maze->cells[next]) continue;
            if (regions->stamps[next] < regions->first_stamp) {
                regions->stamps[next] = stamp + 1;
                regions->parent[next] = regions->parent[cell];
                grown->items[grown->count++] = next;
            } else if (regions->stamps[next] == stamp + 1 &&
                       regions->parent[next] != regions->parent[cell]) {
                merge(regions, cell, next);
            }
        }
    regions->search->edges[0] = *grown;
    *grown = edge;
    return true;
}

/* *range becomes 0 if no range links the two. */
static bool grow_until_linked(const struct regions *regions, int64_t *range) {
    *range = 0;
    for (uint32_t stamp = regions->first_stamp; regions->search->edges[0].count > 0; stamp++) {
        merge_touching(regions, stamp);
        ++*range;
        if (linked(regions)) return true;
        if (!spread(regions, stamp)) return false;
        ++*range;
        if (linked(regions)) return true;
    }
    *range = 0;
    return true;
}

bool nm_plain_least_range(struct plain_search *search, const struct trip *trip,
                          bool from_first_resets, int64_t *range) {
    INVARIANT(trip_is_plain(trip));
    const nm_maze *maze = trip->moves.maze;
    if (!plain_begin(search, maze, (uint32_t)maze_span(maze) + 2)) return false;
    struct regions regions = {.search = search,
                              .stamps = search->stamps.items,
                              .maze = maze,
                              .parent = malloc(maze_span(maze) * sizeof(int32_t)),
                              .first_stamp = (uint32_t)search->stamps.base + 1,
                              .start = trip->start,
                              .goal = NO_CELL};
    bool done = regions.parent && add_sources(&regions, trip, !from_first_resets);
    for (size_t i = 1; done && from_first_resets && i < search->stops.count; i++) {
        if (i > 1) merge(&regions, regions.start, search->stops.items[i].cell);
        regions.start = search->stops.items[i].cell;
    }
    done = done && grow_until_linked(&regions, range);
    free(regions.parent);
    return done;
}
