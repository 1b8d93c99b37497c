/* A shortest path with no timer: A* guided by grid distance. A move towards the target keeps the
 * estimated total and any other adds 2, so two stacks are the whole priority queue. */
#include "search/solver.h"

bool nm_search_leg(nm_solver *solver, const nm_maze *maze, int32_t from, int32_t to, int32_t limit,
                   int32_t *moves) {
    static const nm_point shifts[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int32_t steps[4] = MAZE_MOVES(maze);
    const nm_point source = maze_point(maze, from), target = maze_point(maze, to);
    point_list *now = &solver->stacks[0], *later = &solver->stacks[1];
    uint32_t base;
    if (!nm_marks_begin(solver, maze, NM_MAX_CELLS + 2, &base)) return false;
    uint32_t *marks = solver->marks;

    *moves = NM_NO_ESCAPE;
    now->count = later->count = 0;
    if (!LIST_PUSH(*now, source)) return false;
    marks[from] = base + 1;
    for (int32_t total = grid_distance(source, target); now->count > 0; total += 2) {
        solver->highest_mark = base + (uint32_t)total + 2;
        if (total > limit) break;
        while (now->count > 0) {
            nm_point at = now->items[--now->count];
            int32_t cell = maze_cell(maze, at), to_go = grid_distance(at, target);
            uint32_t mark = base + 1 + (uint32_t)(total - to_go);
            if (marks[cell] != mark) continue;
            if (cell == to) {
                *moves = total;
                return true;
            }
            if (!LIST_RESERVE(*now, 4) || !LIST_RESERVE(*later, 4)) return false;
            solver->work++;
            for (int move = 0; move < 4; move++) {
                int32_t next = cell + steps[move];
                if (!maze->cells[next]) continue;
                if (marks[next] > base && marks[next] <= mark + 1) continue;
                marks[next] = mark + 1;
                nm_point there = {at.x + shifts[move].x, at.y + shifts[move].y};
                point_list *stack = grid_distance(there, target) < to_go ? now : later;
                stack->items[stack->count++] = there;
            }
        }
        point_list *done = now;
        now = later;
        later = done;
    }
    return true;
}
