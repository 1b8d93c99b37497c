/* The search for any maze: breadth first, entering a cell again only with more time left.
 *
 * That is safe because a walker who comes later with no more time can do nothing that the earlier
 * one could not. It follows that a reset is entered once. */
#include "search/solver.h"
#include "support/compiler.h"

enum purpose { FOR_MINUTES, FOR_ROUTE, FOR_REACH };

/* Time left is held as marks are: `empty` means no more moves, and anything lower "not seen". */
struct gauge {
    uint32_t empty, at_start, full;
    uint32_t endless; /* the level that never drops, or 0 */
};

enum { ENDLESS = -1, CUT_SHORT = -2, MINUTES_BETWEEN_DROPS = 8, SPARE_MINUTES = 16 };

/* The ranges are numbers of moves, or ENDLESS. */
static bool begin_gauge(nm_solver *solver, const nm_maze *maze, int64_t range, int64_t start_range,
                        struct gauge *gauge) {
    uint32_t at_start = start_range == ENDLESS ? 1 : (uint32_t)start_range;
    uint32_t full = range == ENDLESS ? at_start + (start_range != ENDLESS) : (uint32_t)range, base;
    if (!nm_marks_begin(solver, maze, full + 1, &base)) return false;
    *gauge = (struct gauge){base + 1, base + 1 + at_start, base + 1 + full, 0};
    if (range == ENDLESS) gauge->endless = gauge->full;
    solver->highest_mark = gauge->full;
    return true;
}

static bool list_corners(nm_solver *solver, int32_t exit, int32_t stop) {
    if (!LIST_PUSH(solver->corners, exit)) return false;
    for (; stop != NO_CELL; stop = solver->stops.items[stop].previous)
        if (!LIST_PUSH(solver->corners, solver->stops.items[stop].cell)) return false;
    return true;
}

/* Gives the cells first reached this minute their timers, now that no walker can better them. */
static void note_timers(nm_solver *solver, const struct trip *trip, struct gauge gauge,
                        size_t first) {
    for (size_t i = first; i < solver->steps.count; i++) {
        nm_step *step = &solver->steps.items[i];
        uint32_t left = solver->marks[maze_cell(trip->maze, step->at)];
        step->timer = left == gauge.endless
                          ? NM_TIMER_NONE
                          : (int64_t)(left - gauge.empty) + !trip->rules.allow_zero;
    }
}

/* Drops the walkers that could not reach the goal in time even by a straight way. Any that they
 * have kept out of a cell came no sooner, and so could not either. True if it dropped some. */
static bool drop_strays(label_list *walkers, const struct trip *trip, int64_t minutes_left) {
    nm_point goal = maze_point(trip->maze, trip->goal);
    size_t count = walkers->count, kept = 0;
    for (size_t i = 0; i < count; i++) {
        struct label walker = walkers->items[kept] = walkers->items[i];
        kept += grid_distance(maze_point(trip->maze, walker.cell), goal) <= minutes_left;
    }
    walkers->count = kept;
    return kept < count;
}

/* A new page that is read before it is written costs two faults, a tenth of a first search on a
 * large map. So each minute this writes "not seen" to a cell just ahead of all the walkers. */
static void touch_page_ahead(const nm_solver *solver, const struct trip *trip, int64_t minute) {
    int64_t ahead = minute * trip->maze->stride, to_goal = trip->goal - trip->start;
    if (ahead <= llabs(to_goal)) solver->marks[trip->start + (to_goal < 0 ? -ahead : ahead)] = 0;
}

/* *minutes becomes CUT_SHORT if it found nothing, but a larger `max_minutes` might. */
static ALWAYS_INLINE bool walk(nm_solver *solver, const struct trip *trip, struct gauge gauge,
                               enum purpose purpose, int64_t max_minutes, int64_t *minutes) {
    const uint8_t *cells = trip->maze->cells;
    const int32_t moves[4] = MAZE_MOVES(trip->maze), goal = trip->goal;
    const uint8_t exit_flag = goal == NO_CELL ? CELL_EXIT : 0;
    uint32_t *marks = solver->marks;
    label_list *now = &solver->labels[0], *next = &solver->labels[1];

    now->count = solver->stops.count = 0;
    if (!LIST_PUSH(*now, ((struct label){trip->start, gauge.at_start, 0}))) return false;
    if (!LIST_PUSH(solver->stops, ((struct stop){trip->start, NO_CELL}))) return false;
    marks[trip->start] = gauge.at_start;

    bool has_deadline = purpose != FOR_REACH && max_minutes != INT64_MAX, dropped = false;
    for (int64_t minute = 1; now->count > 0 && minute <= max_minutes; minute++) {
        size_t most = 4 * now->count, first_step = solver->steps.count;
        next->count = 0;
        if (!LIST_RESERVE(*next, most)) return false;
        if (purpose == FOR_ROUTE && !LIST_RESERVE(solver->stops, most)) return false;
        if (purpose == FOR_REACH && !LIST_RESERVE(solver->steps, most)) return false;
        solver->work += (int64_t)now->count;
        if (has_deadline) touch_page_ahead(solver, trip, minute);

        struct label *added = next->items;
        for (const struct label *from = now->items, *end = from + now->count; from < end; from++) {
            /* Neighbours differ in colour on a chessboard, so this minute's moves never mark this
             * minute's cells: a higher mark here is a better walker in the same list. */
            if (from->left == gauge.empty || from->left < marks[from->cell]) continue;
            uint32_t spent = from->left - (from->left != gauge.endless);
            int32_t cell = from->cell, last_stop = purpose == FOR_ROUTE ? from->stop : 0;
#pragma GCC unroll 4
            for (int move = 0; move < 4; move++) {
                int32_t to = cell + moves[move], stop = last_stop;
                uint8_t flags = cells[to];
                /* A reset is marked full or not at all, so this test serves for it too. */
                if (!flags || spent <= marks[to]) continue;
                if (purpose != FOR_REACH && (to == goal || (flags & exit_flag))) {
                    *minutes = minute;
                    return purpose != FOR_ROUTE || list_corners(solver, to, stop);
                }
                uint32_t left = flags & CELL_RESET ? gauge.full : spent;
                if (purpose == FOR_ROUTE && (flags & CELL_RESET)) {
                    stop = (int32_t)solver->stops.count++;
                    solver->stops.items[stop] = (struct stop){to, last_stop};
                }
                if (purpose == FOR_REACH && marks[to] < gauge.empty)
                    solver->steps.items[solver->steps.count++] =
                        (nm_step){maze_point(trip->maze, to), minute, 0};
                marks[to] = left;
                added->cell = to;
                added->left = left;
                if (purpose == FOR_ROUTE) added->stop = stop;
                added++;
            }
        }
        next->count = (size_t)(added - next->items);
        if (purpose == FOR_REACH) note_timers(solver, trip, gauge, first_step);
        label_list *done = now;
        now = next;
        next = done;
        if (has_deadline && minute % MINUTES_BETWEEN_DROPS == 0)
            dropped |= drop_strays(now, trip, max_minutes - minute);
    }
    *minutes = dropped || now->count > 0 ? CUT_SHORT : NM_NO_ESCAPE;
    return true;
}

static bool search_within(nm_solver *solver, const struct trip *trip, int64_t max_minutes,
                          int64_t *minutes) {
    struct gauge gauge;
    if (!begin_gauge(solver, trip->maze, trip->range == UNLIMITED ? ENDLESS : trip->range,
                     trip->start_range == UNLIMITED ? ENDLESS : trip->start_range, &gauge))
        return false;
    if (solver->details & NM_WANT_ROUTE)
        return walk(solver, trip, gauge, FOR_ROUTE, max_minutes, minutes);
    return walk(solver, trip, gauge, FOR_MINUTES, max_minutes, minutes);
}

/* Most trips are not much longer than the straight way, and a first try that assumes so covers far
 * less ground. */
bool nm_search_general(nm_solver *solver, const struct trip *trip, int64_t *minutes) {
    if (trip->goal != NO_CELL) {
        int64_t straight =
            grid_distance(maze_point(trip->maze, trip->start), maze_point(trip->maze, trip->goal));
        int64_t deadline = straight + straight / 3 + SPARE_MINUTES;
        if (!search_within(solver, trip, deadline, minutes)) return false;
        if (*minutes != CUT_SHORT) return true;
    }
    return search_within(solver, trip, INT64_MAX, minutes);
}

static int64_t counted_range(int64_t timer, bool allow_zero) {
    return timer == NM_TIMER_NONE ? ENDLESS : moves_on(timer, allow_zero);
}

bool nm_search_reach(nm_solver *solver, const struct trip *trip, int64_t max_minutes) {
    /* The list reports timers, so here even one that is too long to run out must run down. */
    nm_rules rules = trip->rules;
    nm_step start = {maze_point(trip->maze, trip->start), 0, first_timer(rules)};
    struct gauge gauge;
    int64_t unused;
    return begin_gauge(solver, trip->maze, counted_range(rules.timer, rules.allow_zero),
                       counted_range(start.timer, rules.allow_zero), &gauge) &&
           LIST_PUSH(solver->steps, start) &&
           walk(solver, trip, gauge, FOR_REACH, max_minutes, &unused);
}
