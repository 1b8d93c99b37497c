#include "oracle.h"

#include <stdlib.h>

/* With no timer, `left` is ORACLE_NONE. */
struct state {
    int cell, left, minutes;
    unsigned done; /* a bit for each stop */
};

/* Static, so that tests which fail allocations never fail these. */
enum { MOST_STATES = 1 << 22, SLOTS = 2 * MOST_STATES };
static struct state queue[MOST_STATES], settled[MOST_STATES];
static int queued, settled_count;
static int slots[SLOTS], slot_of[MOST_STATES]; /* a hash table of places in `settled`, plus 1 */

static void push(struct state state) {
    if (queued == MOST_STATES) abort();
    int at = queued++;
    for (; at > 0 && state.minutes < queue[(at - 1) / 2].minutes; at = (at - 1) / 2)
        queue[at] = queue[(at - 1) / 2];
    queue[at] = state;
}

static struct state pop(void) {
    struct state first = queue[0], last = queue[--queued];
    int at = 0;
    for (int child = 1; child < queued; at = child, child = 2 * at + 1) {
        if (child + 1 < queued && queue[child + 1].minutes < queue[child].minutes) child++;
        if (queue[child].minutes >= last.minutes) break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

/* The state's slot, or the empty one where it belongs. */
static int find_slot(struct state state) {
    int slot =
        (int)(((unsigned)state.cell * 67U + (unsigned)state.left * 1021U + state.done * 1000003U) %
              SLOTS);
    while (slots[slot] && (settled[slots[slot] - 1].cell != state.cell ||
                           settled[slots[slot] - 1].left != state.left ||
                           settled[slots[slot] - 1].done != state.done))
        slot = (slot + 4099) % SLOTS;
    return slot;
}

static bool is_reset(const struct grid *grid, int cell) { return grid->cells[cell] >= 4; }

bool oracle_is_exit(const struct grid *grid, struct timers timers, int cell) {
    return timers.exit_at_resets ? is_reset(grid, cell)
                                 : grid->cells[cell] == 3 || grid->cells[cell] == 5;
}

int oracle_cost(const struct grid *grid, struct timers timers, int cell) {
    int terrain = grid->terrain[cell] ? grid->terrain[cell] : 1;
    if (!grid->cells[cell] || (grid->avoided[cell] && cell != grid->start)) return 0;
    return terrain == timers.repriced_terrain ? timers.new_cost : terrain;
}

static unsigned done_after(const struct grid *grid, unsigned done, int cell) {
    for (int i = 0; i < grid->stop_count; i++)
        if (grid->stops[i] == cell && (grid->any_order || done == (1U << i) - 1)) done |= 1U << i;
    return done;
}

/* Ways are 0 to 8, for the cells of a 3x3 square, so the odd ones are straight. False if the move
 * is not allowed. */
static bool move(const struct grid *grid, struct timers timers, struct state from, int way,
                 struct state *to) {
    int across = way % 3 - 1, down = way / 3 - 1;
    int x = from.cell % grid->width + across, y = from.cell / grid->width + down;
    int length = across && down ? timers.diagonal : timers.straight ? timers.straight : 1;
    if (way == 4 || !length || x < 0 || y < 0 || x >= grid->width || y >= grid->height)
        return false;
    if (across && down &&
        !oracle_cost(grid, timers, from.cell + across) +
                !oracle_cost(grid, timers, from.cell + down * grid->width) >
            timers.cut_corners)
        return false;
    int cell = y * grid->width + x, time = length * oracle_cost(grid, timers, cell);
    *to = (struct state){cell, from.left, from.minutes + time, done_after(grid, from.done, cell)};
    if (time == 0) return false;
    if (from.left != ORACLE_NONE) {
        to->left -= time;
        if (timers.allow_zero ? to->left < timers.reserve : to->left <= timers.reserve)
            return false;
    }
    if (is_reset(grid, cell) && !timers.must_wait) to->left = timers.full;
    return true;
}

static void settle_all(const struct grid *grid, struct timers timers) {
    while (settled_count > 0) slots[slot_of[--settled_count]] = 0;
    if (!oracle_cost(grid, timers, grid->start)) return;
    bool starts_full =
        timers.at_start == ORACLE_FULL || (is_reset(grid, grid->start) && !timers.must_wait);
    push((struct state){grid->start, starts_full ? timers.full : timers.at_start, 0,
                        done_after(grid, 0, grid->start)});
    while (queued > 0) {
        struct state here = pop(), next;
        int slot = find_slot(here);
        if (slots[slot]) continue;
        if (settled_count == MOST_STATES) abort();
        slot_of[settled_count] = slot;
        settled[settled_count++] = here;
        slots[slot] = settled_count;
        if (timers.must_wait && is_reset(grid, here.cell))
            push((struct state){here.cell, timers.full, here.minutes + timers.wait, here.done});
        for (int way = !timers.diagonal; way < 9; way += 1 + !timers.diagonal)
            if (move(grid, timers, here, way, &next) && !slots[find_slot(next)]) push(next);
    }
}

void oracle_reach(const struct grid *grid, struct timers timers, int *minutes, int *left) {
    settle_all(grid, timers);
    for (int cell = 0; cell < grid->width * grid->height; cell++) minutes[cell] = left[cell] = -1;
    for (int i = 0; i < settled_count; i++) {
        struct state here = settled[i];
        /* As an unsigned number, ORACLE_NONE is the most. */
        if (minutes[here.cell] < 0 || (minutes[here.cell] == here.minutes &&
                                       (unsigned)here.left > (unsigned)left[here.cell])) {
            minutes[here.cell] = here.minutes;
            left[here.cell] = here.left;
        }
    }
}

/* A state is safe if it is on a reset or has a move to a safe state. */
static void find_safe_states(const struct grid *grid, struct timers timers, bool *is_safe) {
    for (int i = 0; i < settled_count; i++) is_safe[i] = is_reset(grid, settled[i].cell);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = settled_count - 1; i >= 0; i--)
            for (int way = 0; way < 9 && !is_safe[i]; way++) {
                struct state next;
                if (move(grid, timers, settled[i], way, &next) &&
                    is_safe[slots[find_slot(next)] - 1])
                    is_safe[i] = has_grown = true;
            }
    }
}

void oracle_endings(const struct grid *grid, struct timers timers, int *minutes) {
    static bool is_safe[MOST_STATES];
    settle_all(grid, timers);
    if (timers.arrive_with == ORACLE_SAFE) find_safe_states(grid, timers, is_safe);
    for (int cell = 0; cell < grid->width * grid->height; cell++) minutes[cell] = -1;
    for (int i = 0; i < settled_count; i++) {
        struct state here = settled[i];
        bool may_end = timers.arrive_with == ORACLE_SAFE
                           ? is_safe[i]
                           : here.left == ORACLE_NONE || here.left >= timers.arrive_with;
        if (may_end && here.done == (1U << grid->stop_count) - 1 && minutes[here.cell] < 0)
            minutes[here.cell] = here.minutes;
    }
}

int oracle_minutes(const struct grid *grid, struct timers timers, int goal) {
    static int minutes[ORACLE_MOST_CELLS];
    oracle_endings(grid, timers, minutes);
    if (goal >= 0) return minutes[goal];
    int best = -1;
    for (int cell = 0; cell < grid->width * grid->height; cell++)
        if (oracle_is_exit(grid, timers, cell) && minutes[cell] >= 0 &&
            (best < 0 || minutes[cell] < best))
            best = minutes[cell];
    return best;
}
