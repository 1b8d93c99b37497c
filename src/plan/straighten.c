/* Many paths tie, and a search by single moves may pick one that zigzags. From each turn, this
 * looks for the farthest step that two straight runs reach in the same time, and takes them if that
 * saves a turn. */
#include "plan/route.h"

struct stretch {
    cell_list *path;
    const struct moves *moves;
    size_t first, last;
};

/* The move that ends on a step, or 0. */
static int32_t move_to(const cell_list *path, size_t step) {
    return step > 0 && step < path->count ? path->items[step] - path->items[step - 1] : 0;
}

static int turns_of(struct stretch stretch) {
    int turns = 0;
    for (size_t step = stretch.first; step <= stretch.last; step++)
        turns += move_to(stretch.path, step) != move_to(stretch.path, step + 1);
    return turns;
}

/* The turns that the runs would make in its place, or -1 if they are closed or take another time.
 */
static int turns_instead(struct stretch stretch, struct runs runs) {
    const struct moves *moves = stretch.moves;
    const int32_t *cells = stretch.path->items + stretch.first;
    if ((size_t)runs.steps[0] + (size_t)runs.steps[1] != stretch.last - stretch.first) return -1;
    int32_t cell = *cells, move = move_to(stretch.path, stretch.first);
    int64_t gain = 0;
    int turns = 0;
    for (int i = 0; i < 2; i++)
        for (int32_t left = runs.steps[i], offset = moves->offsets[runs.ways[i]]; left > 0;
             left--, cells++, cell += offset) {
            if (!moves_cost(moves, cell + offset) ||
                !(moves_open_ways(moves, cell) >> runs.ways[i] & 1))
                return -1;
            gain +=
                moves_ticks(moves, cells[0], cells[1]) - moves_ticks(moves, cell, cell + offset);
            turns += move != offset;
            move = offset;
        }
    return gain == 0 ? turns + (move != move_to(stretch.path, stretch.last + 1)) : -1;
}

/* The runs in whichever order turns least. Returns their turns, or -1. */
static int best_runs(struct stretch stretch, struct runs *runs) {
    const nm_maze *maze = stretch.moves->maze;
    *runs =
        runs_between(stretch.moves->diagonal, maze_point(maze, stretch.path->items[stretch.first]),
                     maze_point(maze, stretch.path->items[stretch.last]));
    const struct runs swapped = {{runs->ways[1], runs->ways[0]}, {runs->steps[1], runs->steps[0]}};
    const int turns = turns_instead(stretch, *runs), other = turns_instead(stretch, swapped);
    if (other < 0 || (turns >= 0 && turns <= other)) return turns;
    *runs = swapped;
    return other;
}

/* Lengthens the stretch by ever longer steps while runs can replace it, and then by ever shorter
 * ones. */
static void straighten_from(struct stretch stretch, size_t end) {
    struct runs runs;
    bool grows = true;
    for (size_t more = 1; more > 0; more = grows ? 2 * more : more / 2) {
        struct stretch longer = stretch;
        longer.last = stretch.last + more < end ? stretch.last + more : end;
        const bool fits = best_runs(longer, &runs) >= 0;
        if (fits) stretch = longer;
        grows &= fits;
        if (stretch.last == end) break;
    }
    const int turns = best_runs(stretch, &runs);
    if (turns < 0 || turns >= turns_of(stretch)) return;
    int32_t *cell = stretch.path->items + stretch.first;
    for (int i = 0; i < 2; i++)
        for (; runs.steps[i] > 0; runs.steps[i]--, cell++)
            cell[1] = cell[0] + stretch.moves->offsets[runs.ways[i]];
}

void nm_straighten_path(cell_list *path, const struct moves *moves, const event_list *events) {
    for (size_t step = 0, next = 0; step + 1 < path->count; step++) {
        bool has_event = false;
        for (; next < events->count && events->items[next].step <= step; next++) has_event = true;
        if (has_event || move_to(path, step) != move_to(path, step + 1))
            straighten_from((struct stretch){path, moves, step, step},
                            next < events->count ? events->items[next].step : path->count - 1);
    }
}
