/* The solver's life and what can be asked of it between searches. */
#include "search/solver.h"

#include <stdlib.h>
#include <string.h>

nm_status nm_solver_new(nm_solver **solver) {
    *solver = calloc(1, sizeof **solver);
    if (!*solver) return NM_ERROR_MEMORY;
    (*solver)->backend = nm_fastest_backend();
    return NM_OK;
}

void nm_solver_free(nm_solver *solver) {
    if (!solver) return;
    free(solver->marks);
    for (int i = 0; i < 2; i++) {
        free(solver->labels[i].items);
        free(solver->stacks[i].items);
    }
    free(solver->stops.items);
    free(solver->queue.items);
    free(solver->side_queue.items);
    free(solver->corners.items);
    free(solver->steps.items);
    nm_graph_search_free(&solver->graph);
    free(solver);
}

nm_status nm_solver_want(nm_solver *solver, unsigned details) {
    if (details & ~(unsigned)(NM_WANT_ROUTE | NM_WANT_REASON)) return NM_ERROR_ARGUMENT;
    solver->details = details;
    return NM_OK;
}

nm_status nm_solver_set_backend(nm_solver *solver, const char *name) {
    for (enum backend backend = 0; backend < BACKEND_COUNT; backend++) {
        if (strcmp(name, nm_backend_name(backend)) != 0 || !nm_backend_runs_here(backend)) continue;
        solver->backend = backend;
        return NM_OK;
    }
    return NM_ERROR_ARGUMENT;
}

const char *nm_solver_backend(const nm_solver *solver) { return nm_backend_name(solver->backend); }
nm_reason nm_solver_reason(const nm_solver *solver) { return solver->reason; }
int64_t nm_solver_least_timer(const nm_solver *solver) { return solver->least_timer; }
int64_t nm_solver_work(const nm_solver *solver) { return solver->work; }

const nm_step *nm_solver_route(const nm_solver *solver, size_t *count) {
    *count = solver->route_length;
    return solver->steps.items;
}

bool nm_marks_begin(nm_solver *solver, const nm_maze *maze, uint32_t most, uint32_t *base) {
    if (solver->mark_count < maze_span(maze)) {
        free(solver->marks);
        solver->marks = calloc(maze_span(maze), sizeof *solver->marks);
        solver->mark_count = solver->marks ? maze_span(maze) : 0;
        solver->highest_mark = 0;
        if (!solver->marks) return false;
    }
    if (solver->highest_mark > UINT32_MAX - most) {
        memset(solver->marks, 0, solver->mark_count * sizeof *solver->marks);
        solver->highest_mark = 0;
    }
    *base = solver->highest_mark;
    return true;
}
