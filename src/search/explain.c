/* Why there is no way out, and the least timer that would give one, in one pass.
 *
 * Regions grow at one pace from the start, the goals and every reset, and merge when they touch.
 * Two touch after covering the distance between their sources, so that distance, at the moment the
 * start's region joins the goals', is the shortest range that links them. */
#include "search/solver.h"

struct regions {
    nm_solver *solver;
    const nm_maze *maze;
    int32_t *parent;     /* a union-find forest over the cells reached */
    uint32_t first_mark; /* of a source; each move away from one adds 1 */
    int32_t start, goal; /* a source in each of the two regions that matter */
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
    nm_solver *solver = regions->solver;
    solver->queue.count = 0;
    for (int32_t cell = 0; cell < (int32_t)maze_span(trip->maze); cell++) {
        bool is_goal = trip_ends_at(trip, cell);
        if (!is_goal && !(trip->maze->cells[cell] & CELL_RESET) &&
            !(start_is_source && cell == trip->start))
            continue;
        if (!LIST_PUSH(solver->queue, cell)) return false;
        solver->marks[cell] = regions->first_mark;
        if (is_goal && regions->goal == NO_CELL) regions->goal = cell;
        regions->parent[cell] = is_goal ? regions->goal : cell;
    }
    return true;
}

/* Merges the regions whose edges, which are in the queue, lie side by side. */
static void merge_touching(const struct regions *regions, uint32_t mark) {
    const int32_t moves[2] = {1, regions->maze->stride};
    const nm_solver *solver = regions->solver;
    for (size_t i = 0; i < solver->queue.count; i++)
        for (int move = 0; move < 2; move++) {
            int32_t cell = solver->queue.items[i], next = cell + moves[move];
            if (regions->maze->cells[next] && solver->marks[next] == mark)
                merge(regions, cell, next);
        }
}

/* Moves every edge out by one cell, merging the regions that claim the same cell. */
static bool spread(const struct regions *regions, uint32_t mark) {
    const int32_t moves[4] = MAZE_MOVES(regions->maze);
    nm_solver *solver = regions->solver;
    cell_list edge = solver->queue, *grown = &solver->side_queue;
    grown->count = 0;
    if (!LIST_RESERVE(*grown, 4 * edge.count)) return false;
    for (size_t i = 0; i < edge.count; i++)
        for (int move = 0; move < 4; move++) {
            int32_t cell = edge.items[i], next = cell + moves[move];
            if (!regions->maze->cells[next]) continue;
            if (solver->marks[next] < regions->first_mark) {
                solver->marks[next] = mark + 1;
                regions->parent[next] = regions->parent[cell];
                grown->items[grown->count++] = next;
            } else if (solver->marks[next] == mark + 1 &&
                       regions->parent[next] != regions->parent[cell]) {
                merge(regions, cell, next);
            }
        }
    solver->queue = *grown;
    *grown = edge;
    solver->highest_mark = mark + 1;
    return true;
}

/* *range becomes 0 if no range links the two. */
static bool grow_until_linked(const struct regions *regions, int64_t *range) {
    nm_solver *solver = regions->solver;
    *range = 0;
    for (uint32_t mark = regions->first_mark; solver->queue.count > 0; mark++) {
        merge_touching(regions, mark);
        ++*range;
        if (linked(regions)) return true;
        if (!spread(regions, mark)) return false;
        ++*range;
        if (linked(regions)) return true;
    }
    *range = 0;
    return true;
}

/* Leaves in solver->steps the resets that the start timer alone reaches. */
static bool list_first_resets(nm_solver *solver, const struct trip *trip) {
    if (!nm_search_reach(solver, trip, trip->start_range)) return false;
    size_t kept = 0;
    for (size_t i = 0; i < solver->steps.count; i++)
        if (nm_maze_has(trip->maze, solver->steps.items[i].at, NM_RESET))
            solver->steps.items[kept++] = solver->steps.items[i];
    solver->steps.count = kept;
    return true;
}

bool nm_explain(nm_solver *solver, const struct trip *trip) {
    const nm_maze *maze = trip->maze;
    if (trip->goal == NO_CELL && maze->exit_count == 0) {
        solver->reason = NM_REASON_NO_EXIT;
        return true;
    }
    if (trip->start_range == UNLIMITED) {
        solver->reason = NM_REASON_WALLS;
        return true;
    }
    /* A given start timer does not grow with the timer, so the first resets stand in for the start.
     * If there are none, all that is left to ask is whether a way exists. */
    bool start_timer_given = trip->rules.start_timer != NM_TIMER_FULL;
    if (start_timer_given && !list_first_resets(solver, trip)) return false;
    size_t first_resets = solver->steps.count;

    uint32_t base;
    if (!nm_marks_begin(solver, maze, NM_MAX_CELLS + 2, &base)) return false;
    struct regions regions = {solver,   maze,        malloc(maze_span(maze) * sizeof(int32_t)),
                              base + 1, trip->start, NO_CELL};
    solver->highest_mark = regions.first_mark;
    int64_t range = 0;
    bool done = regions.parent && add_sources(&regions, trip, first_resets == 0);
    for (size_t i = 0; done && i < first_resets; i++) {
        int32_t reset = maze_cell(maze, solver->steps.items[i].at);
        if (i > 0) merge(&regions, regions.start, reset);
        regions.start = reset;
    }
    done = done && grow_until_linked(&regions, &range);
    free(regions.parent);
    if (!done) return false;

    if (range == 0) {
        solver->reason = NM_REASON_WALLS;
    } else if (start_timer_given && first_resets == 0) {
        solver->reason = NM_REASON_START_TIMER;
    } else {
        solver->reason = NM_REASON_TIMER;
        solver->least_timer = range + !trip->rules.allow_zero;
    }
    return true;
}
