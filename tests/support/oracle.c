#include "oracle.h"

#include <stdlib.h>

struct state {
    int cell, left, minutes;
};

static bool is_reset(const struct grid *grid, int cell) { return grid->cells[cell] >= 4; }

/* The same memory serves every call, so that tests which fail allocations never fail these. */
static void *room(void **memory, size_t *capacity, size_t size) {
    if (size > *capacity) {
        *memory = realloc(*memory, *capacity = size);
        if (!*memory) abort();
    }
    return *memory;
}

/* With no timer, `endless` stands for time that does not run down. */
void oracle_reach(const struct grid *grid, struct timers timers, int *minutes, int *left) {
    static void *memory[2];
    static size_t capacity[2];
    int cells = grid->width * grid->height;
    int endless = timers.full == ORACLE_NONE ? (timers.at_start > 0 ? timers.at_start : 0) + 1 : -1;
    int full = timers.full == ORACLE_NONE ? endless : timers.full;
    size_t states = (size_t)cells * (size_t)(full + 1), count = 0;
    struct state *queue = room(&memory[0], &capacity[0], states * sizeof *queue);
    bool *seen = room(&memory[1], &capacity[1], states);
    for (size_t i = 0; i < states; i++) seen[i] = false;
    for (int cell = 0; cell < cells; cell++) minutes[cell] = left[cell] = -1;
    if (!grid->cells[grid->start]) return;

    bool starts_full = timers.at_start == ORACLE_FULL || is_reset(grid, grid->start);
    queue[count++] = (struct state){grid->start, starts_full ? full : timers.at_start, 0};
    seen[grid->start * (full + 1) + queue[0].left] = true;
    for (size_t head = 0; head < count; head++) {
        struct state here = queue[head];
        if (minutes[here.cell] < 0) minutes[here.cell] = here.minutes;
        if (minutes[here.cell] == here.minutes && here.left > left[here.cell])
            left[here.cell] = here.left;
        for (int way = 0; way < 4; way++) {
            int x = here.cell % grid->width + (way == 0) - (way == 1);
            int y = here.cell / grid->width + (way == 2) - (way == 3);
            if (x < 0 || y < 0 || x >= grid->width || y >= grid->height) continue;
            struct state next = {y * grid->width + x, here.left - (here.left != endless),
                                 here.minutes + 1};
            if (!grid->cells[next.cell] || next.left < (timers.allow_zero ? 0 : 1)) continue;
            if (is_reset(grid, next.cell)) next.left = full;
            if (seen[next.cell * (full + 1) + next.left]) continue;
            seen[next.cell * (full + 1) + next.left] = true;
            queue[count++] = next;
        }
    }
    for (int cell = 0; cell < cells; cell++)
        if (left[cell] == endless) left[cell] = ORACLE_NONE;
}

int oracle_minutes(const struct grid *grid, struct timers timers, int goal) {
    static int minutes[ORACLE_MOST_CELLS], left[ORACLE_MOST_CELLS];
    oracle_reach(grid, timers, minutes, left);
    if (goal >= 0) return minutes[goal];
    int best = -1;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        bool is_exit = grid->cells[cell] == 3 || grid->cells[cell] == 5;
        if (is_exit && minutes[cell] >= 0 && (best < 0 || minutes[cell] < best))
            best = minutes[cell];
    }
    return best;
}
