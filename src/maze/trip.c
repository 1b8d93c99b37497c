#include "maze/trip.h"

/* Between resets a best route takes a shortest path, and so does the way on to a reset. */
static int64_t range_of(const struct trip *trip, int64_t timer) {
    int64_t enough = moves_longest_path(&trip->moves) * (trip->safe ? 2 : 1);
    if (trip_last_range(trip, timer) >= enough) return UNLIMITED;
    return range_on(trip, timer);
}

static void set_start(struct trip *trip, int32_t start, int64_t timer) {
    trip->start = start;
    trip->at_start = trip_refills_at(trip, start) && !trip->wait ? trip->full : timer;
    trip->start_range = range_of(trip, trip->at_start);
}

struct trip nm_trip_from(const struct trip *trip, int32_t start, int64_t timer) {
    struct trip moved = *trip;
    set_start(&moved, start, timer);
    moved.starts_full = moved.at_start == moved.full;
    return moved;
}

void nm_begin_trip(struct trip *trip, const nm_maze *maze, const nm_rules *rules, int32_t start) {
    nm_price_moves(&trip->moves, maze, rules);
    trip->wait = rules->reset_time > 0 ? rules->reset_time / trip->moves.tick : 0;
    trip->goals = (struct goals){.box = maze_box(maze)};
    trip->full = rules->timer == NM_TIMER_NONE ? UNLIMITED : rules->timer;

    trip->lowest = rules->reserve + !rules->allow_zero;
    trip->safe = rules->arrive_with == NM_ARRIVE_SAFE;
    trip->arrive_with = trip->safe ? 0 : rules->arrive_with;
    trip->range = range_of(trip, trip->full);
    const int64_t timer = rules->start_timer == NM_TIMER_FULL ? trip->full : rules->start_timer;
    set_start(trip, start, timer);
    trip->starts_full =
        rules->start_timer == NM_TIMER_FULL || (trip_refills_at(trip, start) && !trip->wait);
    trip->before_refill = rules->reset_time == NM_TIMER_NONE ? trip->at_start : timer;
}

double nm_resets_in_range(const struct trip *trip) {
    const struct moves *moves = &trip->moves;
    const double side = 2.0 * (double)trip->range / moves->straight / moves->least_cost;
    const double share = side * side / (double)maze_span(moves->maze);
    return moves->maze->reset_count * (share < 1 ? share : 1);
}

struct goals nm_flagged_goals(const nm_maze *maze, uint8_t flag) {
    if (flag == CELL_EXIT) return (struct goals){NULL, (size_t)maze->exit_count, flag, maze->exits};
    int32_t count = flag == CELL_RESET ? maze->reset_count : maze->width * maze->height;
    return (struct goals){NULL, (size_t)count, flag, maze_box(maze)};
}

static int compare_cells(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

struct goals nm_listed_goals(const nm_maze *maze, int32_t *cells, size_t count) {
    struct goals goals = {.cells = cells};
    if (count > 1) qsort(cells, count, sizeof *cells, compare_cells);
    for (size_t i = 0; i < count; i++) {
        nm_point at = maze_point(maze, cells[i]);
        if (i == 0) goals.box = (struct box){at, at};
        box_include(&goals.box, at);
        if (i == 0 || cells[i] != cells[goals.count - 1]) cells[goals.count++] = cells[i];
    }
    return goals;
}

static const int32_t *find_listed(const struct goals *goals, int32_t cell) {
    return goals->count ? bsearch(&cell, goals->cells, goals->count, sizeof cell, compare_cells)
                        : NULL;
}

bool nm_goal_is_listed(const struct goals *goals, int32_t cell) { return find_listed(goals, cell); }

int32_t nm_next_goal(const struct goals *goals, const struct moves *moves, int32_t cell) {
    if (goals->count == 0) return NO_CELL;
    if (!goals->flag) {
        const int32_t *next = cell == NO_CELL ? goals->cells : find_listed(goals, cell) + 1;
        return next < goals->cells + goals->count ? *next : NO_CELL;
    }
    const nm_maze *maze = moves->maze;
    nm_point at = cell == NO_CELL ? goals->box.low : maze_point(maze, cell + 1);
    for (; at.y <= goals->box.high.y; at = (nm_point){goals->box.low.x, at.y + 1})
        for (; at.x <= goals->box.high.x; at.x++) {
            cell = maze_cell(maze, at);
            if (at.x + 8 <= goals->box.high.x &&
                !(eight_bytes(maze->cells + cell) & goals->flag * EACH_BYTE))
                at.x += 7;
            else if ((maze->cells[cell] & goals->flag) && moves_cost(moves, cell))
                return cell;
        }
    return NO_CELL;
}
