/* A route from its corners: the start, the resets that it relies on, and the goal.
 *
 * Between two corners a best route is a shortest path, and any shortest path serves, because a
 * reset met on the way only adds time. So searches keep a parent for each reset, not for each pair
 * of cell and timer, and a route that passes a cell twice needs no special care. */
#include "search/solver.h"

/* The neighbour one move nearer the leg's end. Going straight on makes a route easier to follow. */
static int choose_move(const nm_solver *solver, const nm_maze *maze, int32_t cell, int last_move) {
    const int32_t moves[4] = MAZE_MOVES(maze);
    for (int move = last_move;; move = (move + 1) % 4) {
        int32_t next = cell + moves[move];
        if (maze->cells[next] && solver->marks[next] == solver->marks[cell] - 1) return move;
    }
}

bool nm_trace_route(nm_solver *solver, const struct trip *trip, int64_t minutes) {
    const nm_maze *maze = trip->maze;
    const int32_t moves[4] = MAZE_MOVES(maze);
    if (!LIST_RESERVE(solver->steps, (size_t)minutes + 1)) return false;

    int32_t cell = trip->start;
    nm_step step = {maze_point(maze, cell), 0, first_timer(trip->rules)};
    solver->steps.items[0] = step;
    int move = 0;
    for (size_t corner = solver->corners.count; corner-- > 0;) {
        int32_t end = solver->corners.items[corner], length;
        if (!nm_search_leg(solver, maze, end, cell, UNLIMITED, &length)) return false;
        for (; length > 0; length--) {
            move = choose_move(solver, maze, cell, move);
            cell += moves[move];
            step.at = maze_point(maze, cell);
            if (maze->cells[cell] & CELL_RESET)
                step.timer = trip->rules.timer;
            else if (step.timer != NM_TIMER_NONE)
                step.timer--;
            step.minute++;
            solver->steps.items[step.minute] = step;
        }
    }
    solver->route_length = (size_t)minutes + 1;
    return true;
}
