/* The nodes next to a cell: a breadth-first search that does not go behind a node.
 *
 * A cell is shadowed if a shortest path to it passes a node. Whatever a route does beyond it can be
 * done by way of that node, as soon and with more time left, so the search need not go on from
 * there. It may then come round to cells in the shadow by longer ways. Those are real paths within
 * range, so they can cost work but never give a wrong answer. */
#include "index/index.h"

/* A mark is the first cell's, plus 2 a move, plus 1 for a shadow. */
enum { SHADOW = 1, MOVE = 2 };

static void cast_shadows(struct index_scratch *scratch, const nm_maze *maze, uint32_t next_mark) {
    const int32_t moves[4] = {1, -1, maze->stride, -maze->stride};
    for (size_t i = 0; i < scratch->side_queue.count; i++)
        for (int move = 0; move < 4; move++) {
            int32_t next = scratch->side_queue.items[i] + moves[move];
            if (maze->cells[next] && ((uint32_t *)scratch->stamps.items)[next] == next_mark)
                ((uint32_t *)scratch->stamps.items)[next] += SHADOW;
        }
}

bool nm_find_nearby(struct index_scratch *scratch, const nm_index *index, int32_t cell,
                    int32_t range, int32_t goal, edge_list *nodes, int32_t *direct) {
    const nm_maze *maze = index->maze;
    const uint8_t *cells = maze->cells;
    const int32_t moves[4] = {1, -1, maze->stride, -maze->stride};
    cell_list *queue = &scratch->queue, *blockers = &scratch->side_queue;
    if (!nm_stamps_begin(&scratch->stamps, maze_span(maze), sizeof(uint32_t),
                         MOVE * (NM_MAX_CELLS + 2), UINT32_MAX))
        return false;
    uint32_t base = (uint32_t)scratch->stamps.base, *marks = scratch->stamps.items, mark = base + 1;

    queue->count = 0;
    if (!LIST_PUSH(*queue, cell)) return false;
    marks[cell] = mark;
    size_t head = 0;
    for (int32_t length = 0; head < queue->count; length++, mark += MOVE) {
        stamps_end(&scratch->stamps, mark + MOVE + SHADOW - base);
        if (goal != NO_CELL && marks[goal] > base) {
            *direct = length;
            break;
        }
        size_t end = queue->count, width = end - head;
        blockers->count = 0;
        if (!LIST_RESERVE(*queue, 4 * width) || !LIST_RESERVE(*blockers, width) ||
            !LIST_RESERVE(*nodes, width))
            return false;
        int32_t *added = queue->items + end;
        for (; head < end; head++) {
            int32_t from = queue->items[head], node = index->node_at[from] - 1;
            bool shadowed = marks[from] != mark;
            if (shadowed || (node != NO_NODE && length > 0)) {
                if (!shadowed) nodes->items[nodes->count++] = (struct edge){node, length};
                blockers->items[blockers->count++] = from;
            } else if (length < range) {
#pragma GCC unroll 4
                for (int move = 0; move < 4; move++) {
                    int32_t next = from + moves[move];
                    if (!cells[next] || marks[next] > base) continue;
                    marks[next] = mark + MOVE;
                    *added++ = next;
                }
            }
        }
        queue->count = (size_t)(added - queue->items);
        if (length < range) cast_shadows(scratch, maze, mark + MOVE);
    }
    scratch->work += (int64_t)queue->count;
    return true;
}
