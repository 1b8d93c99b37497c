#include "index/snapshot.h"

#include <string.h>

enum { STRETCH = 1024 }; /* cells compared at once */

bool nm_snapshot_take(struct snapshot *snapshot, const nm_maze *maze, struct budget *budget) {
    size_t span = maze_span(maze);
    snapshot->cells = nm_take(budget, span, 1);
    if (!snapshot->cells) return false;
    memcpy(snapshot->cells, maze->cells, span);
    if (!maze->terrain) return true;
    snapshot->kinds = nm_take(budget, span, 1);
    if (snapshot->kinds) memcpy(snapshot->kinds, maze->terrain->kinds, span);
    return snapshot->kinds != NULL;
}

/* Whether it changed in a way that can matter to a route. */
static bool take_in(struct snapshot *snapshot, const nm_maze *maze, size_t cell) {
    bool changed = (snapshot->cells[cell] ^ maze->cells[cell]) & (CELL_OPEN | CELL_RESET);
    snapshot->cells[cell] = maze->cells[cell];
    if (!maze->terrain) return changed;
    changed |= maze->cells[cell] && snapshot->kinds[cell] != maze->terrain->kinds[cell];
    snapshot->kinds[cell] = maze->terrain->kinds[cell];
    return changed;
}

bool nm_snapshot_catch_up(struct snapshot *snapshot, const nm_maze *maze, struct budget *budget,
                          size_t most, edit_list *changed) {
    const size_t span = maze_span(maze);
    if (maze->terrain && !snapshot->kinds) {
        snapshot->kinds = nm_take(budget, span, 1);
        if (!snapshot->kinds) return false;
        memset(snapshot->kinds, 1, span);
    }
    for (size_t first = 0; first < span; first += STRETCH) {
        size_t size = span - first < STRETCH ? span - first : STRETCH;
        if (memcmp(snapshot->cells + first, maze->cells + first, size) == 0 &&
            (!maze->terrain ||
             memcmp(snapshot->kinds + first, maze->terrain->kinds + first, size) == 0))
            continue;
        for (size_t cell = first; cell < first + size; cell++)
            if (take_in(snapshot, maze, cell) &&
                (changed->count == most || !LIST_PUSH(*changed, maze_point(maze, (int32_t)cell))))
                return false;
    }
    return true;
}

void nm_snapshot_free(struct snapshot *snapshot, struct budget *budget) {
    nm_give_back(budget, snapshot->cells);
    nm_give_back(budget, snapshot->kinds);
    *snapshot = (struct snapshot){0};
}
