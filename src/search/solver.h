/* The solver's memory, and the searches that work in it. Searches return false for no memory. */
#ifndef NM_SOLVER_H
#define NM_SOLVER_H

#include "index/graph_search.h"
#include "search/trip.h"
#include "small/small.h"
#include "support/list.h"

typedef LIST(int32_t) cell_list;

/* A walker: where it stands, how much it has left, and the stop it last refilled at. */
struct label {
    int32_t cell;
    uint32_t left;
    int32_t stop;
};

/* The start, or a reset that was reached, and the stop that led to it. */
struct stop {
    int32_t cell, previous;
};

typedef LIST(struct label) label_list;
typedef LIST(nm_point) point_list;

struct nm_solver {
    enum backend backend;
    unsigned details;

    /* One number a cell. Each search writes only numbers above all earlier ones, so to it the rest
     * read as "not seen", and nothing needs clearing. */
    uint32_t *marks;
    size_t mark_count;
    uint32_t highest_mark;

    label_list labels[2];
    LIST(struct stop) stops;
    point_list stacks[2];
    cell_list queue, side_queue;
    struct graph_search graph;

    cell_list corners; /* the last route's goal, resets and start, in that order */
    LIST(nm_step) steps;
    size_t route_length;
    nm_reason reason;
    int64_t least_timer, work;
};

void nm_forget_answer(nm_solver *solver);

/* Readies the marks for a search that writes numbers up to *base + `most`, and sets *base to a
 * number that no mark exceeds. The search then raises highest_mark to what it wrote. */
bool nm_marks_begin(nm_solver *solver, const nm_maze *maze, uint32_t most, uint32_t *base);

/* Finds the minutes, and the corners if a route is wanted. */
bool nm_search_general(nm_solver *solver, const struct trip *trip, int64_t *minutes);
/* Lists the cells reached in solver->steps. */
bool nm_search_reach(nm_solver *solver, const struct trip *trip, int64_t max_minutes);
/* The moves on a shortest path, timer aside, or NM_NO_ESCAPE if there are more than `limit`. Each
 * cell on that path is left marked with one more than the cell before it. */
bool nm_search_leg(nm_solver *solver, const nm_maze *maze, int32_t from, int32_t to, int32_t limit,
                   int32_t *moves);
/* Turns the corners into steps. */
bool nm_trace_route(nm_solver *solver, const struct trip *trip, int64_t minutes);
/* Sets the reason and the least timer for a trip that has no escape. */
bool nm_explain(nm_solver *solver, const struct trip *trip);

#endif
