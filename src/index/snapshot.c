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

static bool differs(const struct snapshot *snapshot, const nm_maze *maze, size_t cell) {
    return ((snapshot->cells[cell] ^ maze->cells[cell]) & (CELL_OPEN | CELL_RESET)) ||
           (maze->terrain && maze->cells[cell] &&
            snapshot->kinds[cell] != maze->terrain->kinds[cell]);
}

bool nm_snapshot_compare(struct snapshot *snapshot, const nm_maze *maze, struct budget *budget,
                         size_t most, bool takes_in, edit_list *changed) {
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
            if (differs(snapshot, maze, cell) &&
                (changed->count == most || !LIST_PUSH(*changed, maze_point(maze, (int32_t)cell))))
                return false;
        if (takes_in) memcpy(snapshot->cells + first, maze->cells + first, size);
        if (takes_in && maze->terrain)
            memcpy(snapshot->kinds + first, maze->terrain->kinds + first, size);
    }
    return true;
}

void nm_snapshot_free(struct snapshot *snapshot, struct budget *budget) {
    nm_give_back(budget, snapshot->cells);
    nm_give_back(budget, snapshot->kinds);
    *snapshot = (struct snapshot){0};
}
